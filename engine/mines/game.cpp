#include "uncover/game.hpp"

#include <algorithm>

namespace uncover {

Game::Game(BoardSpec spec) : spec_(spec), covers_(static_cast<std::size_t>(spec.size.cells())) {}

Result<Game> Game::deal(BoardSpec spec, FirstClick first_click, std::uint64_t seed) {
  if (auto checked = check_playable(spec); !checked) return std::unexpected(checked.error());
  Game game(spec);
  game.first_click_ = first_click;
  game.seed_ = seed;
  return game;
}

Result<Game> Game::on(std::shared_ptr<const Layout> layout, std::span<const Event> log) {
  if (!layout) return fail("A game needs a layout.");
  if (auto checked = check_playable(layout->spec()); !checked) return std::unexpected(checked.error());
  Game game(layout->spec());
  game.start_ = layout->start_or_default();
  game.layout_ = std::move(layout);
  for (const Event& event : log) {
    if (auto played = game.play(event); !played) return std::unexpected(played.error());
  }
  return game;
}

Result<void> Game::play(Event event, std::int64_t work) {
  advance();
  if (status() != Status::in_progress) return fail("The game is over.");
  if (!is_move(event.action)) {
    event.cell = {};
  } else if (auto checked = check(spec_.size, event.cell); !checked) {
    return checked;
  }

  if (event.action == Action::reveal && !started() && cover(event.cell) == Cover::covered) {
    event.cell = prepare_first_reveal(event.cell);
  }
  event.time_ms = started() ? std::max(event.time_ms, log_.back().time_ms) : 0;
  log_.push_back(event);

  if (event.action == Action::reveal) open(event.cell);
  if (event.action == Action::flag) toggle_flag(event.cell);
  if (event.action == Action::chord) chord(event.cell);
  advance(work);
  return {};
}

Cell Game::prepare_first_reveal(Cell aimed_at) {
  if (!layout_) {
    layout_ = std::make_shared<const Layout>(*generate(spec_, aimed_at, first_click_, seed_));
    start_ = aimed_at;
  }
  if (cover(*start_) == Cover::flagged) {
    // Logged, or a replay would aim this reveal at a flag.
    log_.push_back({Action::flag, *start_});
    toggle_flag(*start_);
  }
  return *start_;
}

void Game::toggle_flag(Cell cell) {
  Cover& state = cover(cell);
  if (state == Cover::open) return;
  const bool flagged = state == Cover::flagged;
  state = flagged ? Cover::covered : Cover::flagged;
  flags_ += flagged ? -1 : 1;
}

void Game::chord(Cell cell) {
  if (cover(cell) != Cover::open) return;
  int flags_around = 0;
  spec_.size.for_each_neighbour(cell, [&](Cell other) { flags_around += cover(other) == Cover::flagged ? 1 : 0; });
  if (flags_around != (*layout_)[cell].neighbours()) return;
  spec_.size.for_each_neighbour(cell, [&](Cell other) { open(other); });
}

void Game::open(Cell cell) {
  if (cover(cell) != Cover::covered) return;
  const Square square = (*layout_)[cell];
  if (square.is_zero()) {
    open_run(cell);
    return;
  }
  cover(cell) = Cover::open;
  exploded_ = exploded_ || square.is_mine();
  revealed_ += square.is_mine() ? 0 : 1;
}

/// Opens the covered zeros in line with `zero` and the number at each end. Returns the column of the last zero.
int Game::open_run(Cell zero) {
  const int width = spec_.size.width;
  Cover* covers = &cover({zero.row, 0});
  const Square* squares = &layout_->squares()[spec_.size.index({zero.row, 0})];
  const auto floods = [&](int column) { return covers[column] == Cover::covered && squares[column].is_zero(); };

  Run run{zero.row, zero.column, zero.column};
  while (run.first > 0 && floods(run.first - 1)) --run.first;
  while (run.last + 1 < width && floods(run.last + 1)) ++run.last;
  flood_.push_back(run);

  const int from = run.first - (run.first > 0 && covers[run.first - 1] == Cover::covered ? 1 : 0);
  const int to = run.last + (run.last + 1 < width && covers[run.last + 1] == Cover::covered ? 1 : 0);
  std::fill(covers + from, covers + to + 1, Cover::open);
  revealed_ += to - from + 1;
  return run.last;
}

void Game::open_beside(const Run& run, int row) {
  if (row < 0 || row >= spec_.size.height) return;
  Cover* covers = &cover({row, 0});
  const Square* squares = &layout_->squares()[spec_.size.index({row, 0})];
  const int last = std::min(run.last + 1, spec_.size.width - 1);
  for (int column = std::max(run.first - 1, 0); column <= last; ++column) {
    if (covers[column] != Cover::covered) continue;
    if (squares[column].is_zero()) {
      column = open_run({row, column});
    } else {
      covers[column] = Cover::open;
      ++revealed_;
    }
  }
}

void Game::advance(std::int64_t work) {
  constexpr int cost_of_a_run = 8;
  while (!flood_.empty() && work > 0) {
    const Run run = flood_.front();
    flood_.pop_front();
    open_beside(run, run.row - 1);
    open_beside(run, run.row + 1);
    work -= run.last - run.first + cost_of_a_run;
  }
}

Status Game::status() const {
  if (exploded_) return Status::lost;
  return revealed_ == safe_cells() ? Status::won : Status::in_progress;
}

Face Game::face(Cell cell) const {
  const Cover state = cover(cell);
  if (state == Cover::open) {
    const Square square = (*layout_)[cell];
    return square.is_mine() ? Face::exploded : number_face(square.neighbours());
  }
  const bool flagged = state == Cover::flagged;
  switch (status()) {
    case Status::in_progress: break;
    case Status::won: return Face::flag;
    case Status::lost:
      if ((*layout_)[cell].is_mine()) return flagged ? Face::flag : Face::mine;
      if (flagged) return Face::wrong_flag;
  }
  return flagged ? Face::flag : Face::covered;
}

Position Game::position() const {
  Position position{spec_, std::vector<Face>(covers_.size(), Face::covered)};
  for (std::size_t index = 0; index < covers_.size(); ++index) {
    if (covers_[index] == Cover::flagged) position.faces[index] = Face::flag;
    if (covers_[index] != Cover::open) continue;
    const Square square = layout_->squares()[index];
    if (!square.is_mine()) position.faces[index] = number_face(square.neighbours());
  }
  return position;
}

}  // namespace uncover
