#include "app/game/sharing.hpp"

#include "app/core/days.hpp"
#include "app/game/challenge.hpp"
#include "app/text/words.hpp"
#include "formats/link.hpp"

namespace uncover::app {
namespace {

Result<Route> route_to_same_mines(const records::GameData& game, const std::string& name, const Layout& mines) {
  if (game.mode == records::Mode::daily) return Route{Page::daily, iso_day_text(game.day)};
  const Result<std::string> link = formats::write_link(mines, {.name = name});
  if (!link) return std::unexpected(link.error());
  return Route::parse(*link).with("play", "1");
}

std::string result_line(const records::GameData& game) {
  const records::GameSummary& summary = game.summary;
  if (summary.status == Status::won) return tr("Cleared in {time}", {{"time", Claim::of(summary).text()}});
  const BoardSpec spec = game.layout.spec;
  const Place share{"share", percent_text(static_cast<double>(summary.revealed) / (spec.size.cells() - spec.mines))};
  return summary.assisted ? tr("Hit a mine at {share} cleared, with help", {share})
                          : tr("Hit a mine at {share} cleared", {share});
}

}  // namespace

int streak_made_by(Services services, const records::GameData& game, Id id) {
  if (game.mode != records::Mode::daily || game.summary.status != Status::won) return 0;
  const int now = today(services.host);
  const std::optional<DailyAttempt> first = services.dailies.attempt(game.day);
  // Yesterday's game is still the latest until today's is begun.
  const bool latest = game.day == now || (game.day == now - 1 && !services.dailies.attempt(now));
  return latest && first && first->game == id && first->on_time ? services.dailies.streak(now) : 0;
}

void share_result(Services services, const records::GameData& game, Id id, const Layout& mines) {
  const std::string name = game_name(services.library(), game);
  Result<Route> route = route_to_same_mines(game, name, mines);
  if (!route) return services.notices.error(route.error());
  const bool won = game.summary.status == Status::won;
  if (won) route = route->with(claim_parameter, Claim::of(game.summary).token());

  const std::string board =
      dotted({name, game.mode == records::Mode::daily ? daily_date_text(game.day) : spec_text(game.layout.spec)});
  const int streak = streak_made_by(services, game, id);
  std::string text;
  for (const std::string& line :
       {tr("Uncover Minesweeper: {board}", {{"board", board}}),
        dotted({result_line(game), streak > 1 ? streak_text(streak) : ""}),
        won ? tr("Can you beat that on the same mines?") : tr("Can you clear the same mines?")})
    text.append(line).append("\n");
  services.exporter.share(text + services.exporter.address_of(*route),
                          tr("Your result and its link are copied. Paste them to a friend."),
                          tr("Your result could not be put on the clipboard."), "uncover-result.txt");
}

std::optional<Route> route_in_shared_result(std::string_view text) {
  const std::size_t start = text.rfind("#/");
  if (start == std::string_view::npos) return std::nullopt;
  const Route route = Route::parse(text.substr(start, text.find_first_of(" \t\r\n", start) - start));
  const bool challenge = route.page == Page::shared && route.query.contains(claim_parameter);
  return challenge || route.page == Page::daily || route.page == Page::watch ? std::optional(route) : std::nullopt;
}

}  // namespace uncover::app
