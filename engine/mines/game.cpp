#include "uncover/game.hpp"

#include <algorithm>
#include <bit>

namespace uncover {
namespace {

constexpr int cells_a_band = 32'768;

}  // namespace

Game::Game(BoardSpec spec)
    : spec_(spec),
      band_shift_(std::bit_width(static_cast<unsigned>(cells_a_band / spec.size.width))),
      bands_(static_cast<std::size_t>(((spec.size.height - 1) >> band_shift_) + 1)) {}

Game::Cover Game::cover(Cell cell) const {
  const std::vector<Cover>& band = bands_[cell.row >> band_shift_];
  return band.empty() ? Cover::covered : band[spec_.size.index({cell.row & ((1 << band_shift_) - 1), cell.column})];
}

Game::Cover* Game::row_to_change(int row) {
  std::vector<Cover>& band = bands_[row >> band_shift_];
  const int rows = 1 << band_shift_;
  if (band.empty()) band.resize(static_cast<std::size_t>(std::min(rows, spec_.size.height)) * spec_.size.width);
  return &band[spec_.size.index({row & (rows - 1), 0})];
}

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
  Cover& state = row_to_change(cell.row)[cell.column];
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
  row_to_change(cell.row)[cell.column] = Cover::open;
  exploded_ = exploded_ || square.is_mine();
  revealed_ += square.is_mine() ? 0 : 1;
}

/// Opens the covered zeros in line with `zero` and the number at each end. Returns the column of the last zero.
int Game::open_run(Cell zero) {
  const int width = spec_.size.width;
  Cover* covers = row_to_change(zero.row);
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
  Cover* covers = row_to_change(row);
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
  Position position{spec_, std::vector<Face>(static_cast<std::size_t>(spec_.size.cells()), Face::covered)};
  auto shown = position.faces.begin();
  for (Cell cell; cell.row < spec_.size.height; ++cell.row) {
    for (cell.column = 0; cell.column < spec_.size.width; ++cell.column, ++shown) {
      const Cover state = cover(cell);
      if (state == Cover::flagged) *shown = Face::flag;
      if (state == Cover::open && !(*layout_)[cell].is_mine()) *shown = number_face((*layout_)[cell].neighbours());
    }
  }
  return position;
}

}  // namespace uncover
