#include <algorithm>

#include "app/text/measure_words.hpp"
#include "app/text/words.hpp"
#include "ui/screens/statistics/cards.hpp"

namespace uncover::ui {
namespace {

bool has_record(records::Measure measure) {
  return std::ranges::find(records::record_measures, measure) != records::record_measures.end();
}

/// Its rate and efficiency, unless the list is in the order of another measure.
std::string row_figures(const app::StatisticsVisit& visit, const records::GameFacts& game) {
  if (const auto by = visit.memory.order.by; by && !has_record(*by)) {
    return tr("{name}: {value}", {{"name", app::measure_name(*by)},
                                  {"value", app::measure_text(*by, value_of(*by, visit.services.library(), game))}});
  }
  const bool custom = visit.memory.category.level == records::Level::custom;
  if (game.summary.bbbv == 0 || (custom && !visit.memory.order.by)) return app::spec_text(game.spec);
  return dotted({tr("{rate} 3BV/s", {{"rate", app::decimal_text(records::bbbv_per_second(game.summary), 2)}}),
                 app::share_text(records::efficiency(game.summary), 0)});
}

std::string row_remark(const records::Library& library, const records::GameFacts& game) {
  const records::GameSummary& summary = game.summary;
  const records::Judgement* judgement = library.judgement(game);
  if (summary.status == Status::lost && judgement != nullptr) return app::verdict_name(judgement->verdict);
  // It says why a win set no best time, which for an assisted one goes without saying.
  return summary.status == Status::won && summary.paused && !summary.assisted ? tr("paused") : "";
}

Row game_row(app::StatisticsVisit& visit, const records::GameFacts& game) {
  const bool unfinished = game.summary.status == Status::in_progress;
  const bool won = game.summary.status == Status::won;
  Row row{address_of(unfinished ? app::Page::game : app::Page::review, game.id),
          unfinished ? icon::play
          : won      ? icon::trophy
                     : icon::mine,
          unfinished ? Tone::accent
          : won      ? Tone::good
                     : Tone::bad,
          app::game_title(game),
          local_time(visit.services.host, game.updated),
          row_remark(visit.services.library(), game),
          row_figures(visit, game)};
  row.button = icon_button("delete", tr("Delete game"), [&visit, id = game.id] { visit.delete_game(id); }, icon::bin);
  row.button->emphasis = Emphasis::quiet;
  return row;
}

void game_rows(Ui& ui, Column& column, app::StatisticsVisit& visit, const std::string& label,
               std::span<const records::Id> games) {
  const Ui::Group list(ui, Role::list, "games", label);
  for (const records::Id id : games) {
    const Ui::Group item(ui, Role::item, records::to_hex(id));
    link_row(ui, column, game_row(visit, *visit.services.library().facts(id)));
  }
  column.y += space::xs;
}

/// By date, by a measure that has records, or by the one in the chart.
void choose_order(Ui& ui, Column& column, app::StatisticsVisit& visit) {
  const app::HistoryOrder order = visit.memory.order;
  std::vector<std::optional<records::Measure>> keys{std::nullopt};
  keys.insert(keys.end(), records::record_measures.begin(), records::record_measures.end());
  const records::Measure other = order.by && !has_record(*order.by) ? *order.by : visit.memory.charted;
  if (!has_record(other)) keys.emplace_back(other);
  Choice sort{"sort",
              tr("Sort by"),
              {},
              static_cast<int>(std::ranges::find(keys, order.by) - keys.begin()),
              [&visit, keys](int chosen) { visit.sort({keys[chosen]}); }};
  for (const auto& key : keys) sort.options.push_back(key ? app::measure_name(*key) : tr("Date"));
  choice(ui, column.take(control_height, space::xs), sort);
  on_off(ui, column, "reversed", order.by ? tr("Worst first") : tr("Oldest first"), "", order.reversed,
         [&visit, by = order.by](bool reversed) { visit.sort({by, reversed}); });
}

}  // namespace

void best_times_card(Ui& ui, Column& column, app::StatisticsVisit& visit) {
  if (visit.figures().best.empty()) return;
  Card card(ui, column, "best", tr("Best times"));
  game_rows(ui, card.inside, visit, tr("Best times"), visit.figures().best);
}

void history_card(Ui& ui, Column& column, app::StatisticsVisit& visit) {
  constexpr int page_size = 10;
  Card card(ui, column, "past", tr("Past games"));
  const std::vector<records::Id>& games = visit.history();
  if (games.empty()) return note(ui, card.inside, tr("No games of this kind yet."));
  if (games.size() > 1) choose_order(ui, card.inside, visit);
  const Paging paging(games.size(), page_size, visit.memory.page);
  game_rows(ui, card.inside, visit, tr("Past games"), paging.of(games));
  pager(ui, card.inside, paging.page, paging.pages, [&visit](int wanted) { visit.memory.page = wanted; });
}

}  // namespace uncover::ui
