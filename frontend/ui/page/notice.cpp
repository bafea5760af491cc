#include <algorithm>

#include "ui/page/page.hpp"

namespace uncover::ui {

void draw_notice(Ui& ui, app::Notices& notices) {
  const std::optional<app::Notice>& notice = notices.current();
  if (!notice) return;
  const Theme& theme = ui.theme();
  const Ui::Fixed fixed(ui);
  const Ui::Group region(ui, Role::region, "notice", tr("Notice"));
  Buttons buttons;
  if (notice->action)
    buttons.push_back({"act", notice->action_label, [&notices] { notices.take_action(); }, {}, Emphasis::primary});
  if (!notice->link.empty()) buttons.push_back(link("more", notice->link_label, notice->link));
  if (!notice->busy) {
    buttons.push_back(icon_button("dismiss", tr("Dismiss"), [&notices] { notices.dismiss(); }, icon::close));
    buttons.back().emphasis = Emphasis::quiet;
  }
  const Column place = centred_column(ui, 0, measure::prose);
  // With a link, the controls are too many to stand beside the words.
  const bool stacked = !notice->link.empty() && buttons_width(ui, buttons) > place.width / 2;
  const float controls_width =
      std::min(buttons_width(ui, buttons), stacked ? place.width - 2 * space::s : place.width / 2);
  const float text_width = place.width - (stacked ? 0 : controls_width) - 2 * space::l;
  const float text_height = paragraph_height(ui, notice->text, font::body, text_width) + (notice->busy ? space::m : 0);
  const float height = std::max(text_height + space::s, control_height) + 2 * space::s + (stacked ? control_height : 0);
  const Rect box{place.x, ui.view.height - ui.frame.covered_below - height - space::m, place.width, height};

  ui.painter().shadow(box, theme.shadow, radius::card);
  ui.painter().fill(box, notice->error ? theme.bad_soft : theme.surface, radius::card);
  ui.painter().outline(box, notice->error ? theme.bad : theme.accent_text, radius::card, 2);
  Rect inside = box.inset(space::s);
  const Rect controls = stacked ? inside.cut_bottom(control_height) : inside;
  Column words{box.x + space::l, inside.centre().y - text_height / 2, text_width};
  paragraph(ui, words, notice->text, font::body, theme.text, notice->error ? Role::alert : Role::text);
  if (notice->busy) progress_bar(ui, words.take(space::m), notice->text, std::nullopt);
  button_line(ui, controls.centred(controls.width, control_height).cut_right(controls_width), buttons);
  region.cover(box);
}

}  // namespace uncover::ui
