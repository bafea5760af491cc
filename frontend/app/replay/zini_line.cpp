#include "app/replay/zini_line.hpp"

#include "app/jobs/replay_requests.hpp"

namespace uncover::app {

ZiniLine::ZiniLine(Services services, const Layout& mines, replay::Zini kind)
    : board(services.host), kind_(kind), job_(services.host) {
  if (mines.size().cells() > replay::max_zini_cells) {
    failure_ = Error{tr("ZiNi is found for boards of up to {cells} cells.", {{"cells", replay::max_zini_cells}})};
    return;
  }
  job_.start(ZiniRequest{pack_layout(mines), kind}, [this](const Result<replay::Recording>& line) {
    auto playback = line.and_then([](const replay::Recording& clicks) { return replay::Playback::of(clicks); });
    if (!playback) return void(failure_ = playback.error());
    board.load(std::move(*playback), [this] { show(wanted_); });
  });
}

void ZiniLine::show(int clicks) {
  wanted_ = clicks;
  if (board.playback() != nullptr) board.stop_before(clicks);
}

const replay::Click* ZiniLine::next_click() const {
  if (board.playback() == nullptr || board.clicks_made() == board.clicks()) return nullptr;
  return &board.playback()->clicks()[board.clicks_made()];
}

}  // namespace uncover::app
