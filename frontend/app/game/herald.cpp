#include "app/game/herald.hpp"

#include <fmt/format.h>

namespace uncover::app {

void Herald::moved(const Game& game, const records::GameData& record) {
  if (!services_.router.embedded() || !game.started()) return;
  if (!std::exchange(started_, true)) services_.host.tell_parent(R"({"type":"uncover:start"})");
  if (game.status() == Status::in_progress) return;
  services_.host.tell_parent(fmt::format(R"({{"type":"uncover:end","status":"{}","time_ms":{}}})",
                                         game.status() == Status::won ? "won" : "lost",
                                         resumed_ ? "null" : std::to_string(record.summary.time_ms)));
}

}  // namespace uncover::app
