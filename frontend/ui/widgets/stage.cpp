#include "ui/widgets/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/play/words.hpp"

namespace uncover::ui {
namespace {

constexpr float gap = 8;
constexpr float panel_padding = 12;
constexpr float title_height = 22;
/// The main button of a hint keeps the focus from one panel to the next.
constexpr const char* hint_button_key = "hint";

float actions_width(Ui& ui, const std::vector<Action>& actions) {
  float width = -gap;
  for (const Action& action : actions) width += button_width(ui, action) + gap;
  return width;
}

struct PanelSizes {
  Font text_font;
  bool side_by_side = false;
  float words_width = 0;
  float words_height = 0;
  float height = 0;
};

PanelSizes measure(Ui& ui, const Panel& panel, float width) {
  const float inside = width - 2 * panel_padding - 4;
  const float buttons = actions_width(ui, panel.actions);
  PanelSizes sizes{width < 500 ? Font{14} : font::body, inside - buttons >= 300};
  sizes.words_width = sizes.side_by_side ? inside - buttons - 16 : inside;
  sizes.words_height = paragraph_height(ui, panel.title, {17, true}, sizes.words_width) +
                       paragraph_height(ui, panel.text, sizes.text_font, sizes.words_width) +
                       paragraph_height(ui, panel.small_print, font::small, sizes.words_width) +
                       (panel.progress ? 16 : 0);
  const float below = panel.actions.empty() ? 0 : control_height + gap;
  sizes.height = (sizes.side_by_side ? std::max(sizes.words_height, control_height) : sizes.words_height + below) +
                 2 * panel_padding;
  return sizes;
}

/// Buttons on one line, sharing any space that is over or short.
void squeeze_in(Ui& ui, Rect line, const std::vector<Action>& actions) {
  const auto flexible = std::ranges::count(actions, false, &Action::icon_only);
  const float extra = flexible > 0 ? (line.width - actions_width(ui, actions)) / static_cast<float>(flexible) : 0;
  for (const Action& action : actions) {
    button(ui, line.cut_left(std::max(button_width(ui, action) + (action.icon_only ? 0 : extra), control_height), gap),
           action);
  }
}

}  // namespace

Stage::Stage(Ui& ui, StagePlan plan) : ui_(ui), plan_(std::move(plan)) {
  ui.frame.title = plan_.title;
  ui.frame.height = ui.view.height;
  Rect area = Rect{0, 0, ui.view.width, ui.view.height}.inset(ui.narrow() || ui.view.height < 500 ? 6 : 14);
  if (!ui.narrow() && ui.view.height >= 880) {
    draw_header(ui);
    area.cut_top(header_height - 8);
  }
  main_.emplace(ui, Role::main);
  Column warning = centred_column(ui, area.y, 760);
  draw_storage_warning(ui, warning);
  area.cut_top(warning.y - area.y);
  ui.view.height < 500 && ui.view.width > 560 ? lay_out_sideways(area) : lay_out_upright(area);
}

void Stage::lay_out_upright(Rect area) {
  const auto largest_cell = static_cast<float>(ui_.app.settings.get(app::setting::largest_cell));
  const bool roomy = !ui_.narrow();
  const float bar_height = title_height + control_height + gap + (roomy ? 6 : 0);
  const float reserved = plan_.reserved_height.value_or(roomy ? 108 : control_height);
  const float board_room = area.height - bar_height - plan_.strip_height - gap - reserved;
  const float cell = std::min({largest_cell, (area.width - 8) / static_cast<float>(plan_.board.width),
                               (board_room - 8) / static_cast<float>(plan_.board.height)});

  // On a large screen the controls gather round the board, instead of keeping to the window's edges.
  const bool gathered = roomy && cell >= 16;
  const float board_width = gathered ? cell * static_cast<float>(plan_.board.width) + 8 : area.width;
  // Rounded down, or the board could come out a hair short and lose a pixel from each cell.
  const float spare =
      gathered ? std::max(std::floor(board_room - 8.5F - cell * static_cast<float>(plan_.board.height)), 0.0F) : 0;
  const float overhang = spare * 0.7F;
  area.cut_top(spare - overhang);
  area.height -= overhang;
  const auto narrowed = [&](Rect rect, float least, float most) {
    return rect.centred(std::min(std::clamp(board_width, least, most), area.width), rect.height);
  };
  Rect top = narrowed(area.cut_top(bar_height), 496, 900);
  draw_title(top.cut_top(title_height, roomy ? 6 : 2));
  bar = top.cut_top(control_height);

  const float panel_width = narrowed(area, 760, 900).width;
  const float panel_height = plan_.panel ? measure(ui_, *plan_.panel, panel_width).height : 0;
  // On a phone the strip goes under the panel, where it stays beneath the thumb whatever the panel's height.
  if (!roomy) strip = area.cut_bottom(plan_.strip_height);
  Rect bottom = area.cut_bottom(std::max(reserved, panel_height - overhang), gap);
  panel_ = bottom.centred(panel_width, bottom.height).cut_top(panel_height);
  tools = {bar.x, bottom.y, bar.width};
  if (roomy) strip = narrowed(area.cut_bottom(plan_.strip_height), 760, 900);
  board = area;
}

void Stage::lay_out_sideways(Rect area) {
  Rect side = area.cut_left(plan_.panel ? 264 : 168, gap);
  board = area;
  draw_title(side.cut_top(title_height, 2));
  bar = side.cut_top(control_height, gap);
  if (plan_.strip_height > 0) strip = side.cut_top(plan_.strip_height);
  if (plan_.panel) {
    const float height = measure(ui_, *plan_.panel, side.width).height;
    panel_ = side.cut_top(height);
    ui_.frame.height = std::max(ui_.frame.height, panel_.bottom() + 6);
  } else {
    second_bar = side.cut_top(control_height, gap);
  }
  tools = {side.x, side.y, side.width};
}

void Stage::draw_title(Rect line) {
  Painter& painter = ui_.painter();
  const Font font{ui_.narrow() ? 13.0F : 15.0F};
  line = line.inset(2, 0);
  const std::string state = save_state(ui_);
  const Rect saved = line.cut_right(16, 4);
  const Rect title = line.cut_left(std::min(painter.text_width(plan_.title, {font.size, true}), line.width), 8);
  ui_.frame.home_focus = ui_.add(Role::title, plan_.title, title).id;
  painter.text(title, plan_.title, {font.size, true}, ui_.theme().text);
  if (line.width > 40) label(ui_, line, plan_.subtitle, font, ui_.theme().muted);
  // A save takes a few milliseconds, so the mark would only flicker if it showed each one.
  ui_.add(Role::image, state, saved);
  painter.shape(saved, state == "Not saved" ? icon::warning : icon::tick, ui_.theme().field_line);
}

void Stage::draw_tools(const std::vector<Action>& actions) {
  const float width = actions_width(ui_, actions);
  if (width > tools.width * 1.2F) return button_row(ui_, tools, actions);
  const Rect line = tools.take(control_height, gap);
  squeeze_in(ui_, ui_.narrow() || width > line.width ? line : line.centred(width, line.height), actions);
}

void Stage::draw_panel() {
  if (!plan_.panel) return;
  const Panel& panel = *plan_.panel;
  const Theme& theme = ui_.theme();
  const PanelSizes sizes = measure(ui_, panel, panel_.width);
  const Ui::Group region(ui_, Role::region, "Message");
  ui_.painter().fill(panel_, wash_of(theme, panel.tone), 14);
  ui_.painter().outline(panel_, ink_of(theme, panel.tone).faded(0.35F), 14);

  Rect inside = panel_.inset(panel_padding + 2, panel_padding);
  const Rect line =
      sizes.side_by_side ? inside.cut_right(actions_width(ui_, panel.actions)) : inside.cut_bottom(control_height);
  Column words{inside.x, inside.y + (sizes.side_by_side ? (inside.height - sizes.words_height) / 2 : 0),
               sizes.words_width};
  paragraph(ui_, words, panel.title, {17, true}, ink_of(theme, panel.tone), Role::heading);
  paragraph(ui_, words, panel.text, sizes.text_font, theme.text);
  paragraph(ui_, words, panel.small_print, font::small, theme.muted);
  if (panel.progress) progress_bar(ui_, words.take(16), panel.title, *panel.progress);
  squeeze_in(ui_, line.centred(line.width, control_height), panel.actions);
}

Action hint_action(Ui& ui, const app::Coach& coach, Handler ask) {
  const auto handler = [&ui, &coach, ask = std::move(ask)] {
    ask();
    if (ui.attention.focus_visible && (coach.thinking() || coach.hint())) ui.focus(hint_button_key);
  };
  return {"Hint", handler, icon::bulb};
}

std::optional<Panel> hint_panel(app::Coach& coach, const app::Camera& camera) {
  const Action close{
      .label = "Close hint", .handler = [&coach] { coach.dismiss_hint(); }, .icon = icon::close, .icon_only = true};
  Action lone_close = close;
  lone_close.key = hint_button_key;
  if (coach.thinking()) return Panel{Tone::accent, "Thinking…", {}, {}, {lone_close}};
  if (!coach.hint()) return std::nullopt;
  const app::ProofWalk& proof = coach.proof();
  if (proof.step() == nullptr)
    return Panel{
        Tone::warn, coach.hint()->exact ? "Nothing is certain" : "No hint", coach.hint()->text, {}, {lone_close}};

  const bool wrong_flag = !coach.hint()->wrong_flags.empty();
  const bool last = proof.at + 1 == std::ssize(proof.steps);
  Panel panel{wrong_flag ? Tone::warn : Tone::accent, wrong_flag ? "A flag is wrong" : "Hint",
              app::step_text(*proof.step(), camera.turned())};
  if (proof.at > 0 && proof.at == proof.first_news)
    panel.small_print = "The earlier steps prove flags that you have set.";
  if (proof.steps.size() > 1) {
    panel.title += fmt::format(" · step {} of {}", proof.at + 1, proof.steps.size());
    panel.actions.push_back({.label = "Previous step",
                             .handler = [&coach] { coach.step_hint(-1); },
                             .icon = icon::back,
                             .icon_only = true,
                             .disabled = proof.at == 0});
  }
  panel.actions.push_back({.label = last ? "Got it" : "Next step",
                           .handler = [&coach] { coach.step_hint(1); },
                           .emphasis = Emphasis::primary,
                           .key = hint_button_key});
  if (proof.steps.size() > 1) panel.actions.push_back(close);
  return panel;
}

}  // namespace uncover::ui
