#include <algorithm>

#include "app/replay/replays_visit.hpp"
#include "app/text/words.hpp"
#include "records/text/calendar.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class ReplaysScreen : public ScreenOf<app::ReplaysVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("Replays"), tr("Games from files. They never count in your statistics."));
    Button open = file_button(services, tr("Open replays"));
    open.emphasis = Emphasis::primary;
    button_rows(ui, page.column, {open});
    page.column.y += space::xs;
    draw_report(page.column);
    if (services.library().all(app::Kind::replay).empty()) {
      Card card(ui, page.column);
      return note(ui, card.inside, tr("Drop any number of AVF, EVF, EVFS, RMV, MVF or RAWVF files on this page."));
    }
    draw_filters(page.column);
    draw_list(page.column);
  }

 private:
  void draw_report(Column& column) {
    app::IntakeReport& report = visit.report;
    if (report.files == 0) return;
    Card card(ui, column);
    const Ui::Group group(ui, Role::region, "intake", tr("Open replays"));
    if (report.cancel) {
      const std::string progress =
          tr("Opening file {file} of {files}…",
             {{"file", std::min(report.files_done + 1, report.files)}, {"files", report.files}});
      note(ui, card.inside, progress);
      return job_row(ui, card.inside, progress, static_cast<double>(report.files_done) / report.files, report.cancel);
    }
    callout(ui, card.inside, report.text(), report.refusals.empty() ? Tone::good : Tone::warn);
    constexpr int page_size = 5;
    const Paging paging(report.refusals.size(), page_size, refusals_page_);
    for (const std::string& refusal : paging.of(report.refusals)) small_print(ui, card.inside, refusal);
    pager(ui, card.inside, paging.page, paging.pages, [this](int page) { refusals_page_ = page; });
    card.inside.y += space::s;
    button_rows(ui, card.inside, {{"dismiss", tr("Dismiss"), [&report] { report = {}; }}});
  }

  void draw_filters(Column& column) {
    Card card(ui, column);
    fields(ui, card.inside,
           {{.id = "q",
             .label = tr("Search"),
             .value = services.router.route().parameter("q"),
             .on_edit = [this](const std::string& text) { visit.set("q", text); },
             .kind = "search",
             .placeholder = tr("Player or file name")}});
    TwoColumns columns(ui, card.inside);
    std::vector<std::string> levels{tr("All")};
    for (const BoardSpec spec : {beginner, intermediate, expert})
      levels.push_back(ui.compact() ? app::size_text(spec.size) : app::level_name(spec));
    levels.push_back(tr("Custom"));
    choice(ui, columns.left().take(control_height, space::s),
           {"level", tr("Level"), levels, visit.level(),
            [this](int index) { visit.set("level", app::ReplaysVisit::level_names[index]); }});
    choice(ui, columns.right().take(control_height, space::s),
           {"sort", tr("Sort by"), {tr("Newest"), tr("Time"), tr("3BV/s")}, visit.order(), [this](int index) {
              visit.set("sort", app::ReplaysVisit::order_names[index]);
            }});
  }

  void draw_row(Column& column, const app::KeptReplay& replay) {
    const Ui::Group item(ui, Role::item, records::to_hex(replay.id));
    const records::ReplayFacts& game = replay.facts;
    const bool won = game.status == Status::won;
    Button remove = icon_button("delete", tr("Delete"), [this, replay] { visit.remove(replay); }, icon::bin);
    remove.emphasis = Emphasis::quiet;
    const std::string rate = tr("{rate} 3BV/s", {{"rate", app::decimal_text(replay.bbbv_per_second(), 2)}});
    link_row(ui, column,
             {.address = address_of(app::Page::replay, replay.id),
              .icon = won                           ? icon::trophy
                      : game.status == Status::lost ? icon::mine
                                                    : icon::clock,
              .tone = won                           ? Tone::good
                      : game.status == Status::lost ? Tone::bad
                                                    : Tone::neutral,
              .title = app::game_title({.summary = {game.status, game.time_ms}}),
              .subtitle = dotted({game.player, ui.compact() && !game.player.empty() ? "" : replay.file_name}),
              .title_aside = rate,
              .subtitle_aside = dotted(
                  {app::size_text(game.spec.size), game.date > 0 ? app::day_text(records::day_of(game.date)) : ""}),
              .button = remove});
  }

  void draw_list(Column& column) {
    constexpr int page_size = 25;
    const std::vector<app::KeptReplay>& found = visit.found();
    Card card(ui, column);
    heading(ui, card.inside, tr_n("{count} replay", "{count} replays", std::ssize(found)));
    if (found.empty()) return;
    const Paging paging(found.size(), page_size, visit.page());
    {
      const Ui::Group list(ui, Role::list, "replays", tr("Replays"));
      for (const app::KeptReplay& replay : paging.of(found)) draw_row(card.inside, replay);
    }
    pager(ui, card.inside, paging.page, paging.pages,
          [this](int page) { visit.set("page", std::to_string(page + 1)); });
    button_rows(ui, card.inside,
                {{"delete-all", tr_n("Delete {count} replay", "Delete {count} replays", std::ssize(found)),
                  [this] { visit.remove_all(visit.found()); }, icon::bin}});
  }

  int refusals_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replays_screen(Ui& ui, app::ReplaysVisit& visit) {
  return std::make_unique<ReplaysScreen>(ui, visit);
}

}  // namespace uncover::ui
