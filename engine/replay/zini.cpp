// ZiNi: again and again, chord where that saves the most clicks. docs/replays.md defines a cell's premium.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "replay/least_first.hpp"
#include "replay/strokes.hpp"
#include "support/text.hpp"

namespace uncover::replay {
namespace {

/// Cells are kept by columns, which is ZiNi's order for ties, inside a frame that spares every check of an edge.
class ZiniSolver {
 public:
  /// Adds the clicks to `line`, unless that is null.
  ZiniSolver(const Layout& layout, Zini kind, std::vector<Event>* line)
      : stride_(layout.size().height + 2),
        cells_((layout.size().width + 2) * stride_),
        around_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
        human_(kind == Zini::human),
        line_(line),
        kinds_(cells_, Kind::done),
        premiums_(cells_, never),
        candidates_(most_premium + 1, LeastFirst(cells_)) {
    read(layout);
    find_openings();
    count_lone_cells();
  }

  int solve() {
    for (int cell = 0; human_ && cell < cells_; ++cell) {
      if (kinds_[cell] == Kind::zero) reveal(cell);
    }
    for (int unsolved = 0;;) {
      if (const auto best = take_best()) {
        chord(*best);
        continue;
      }
      while (unsolved < cells_ && kinds_[unsolved] != Kind::zero && kinds_[unsolved] != Kind::lone) ++unsolved;
      if (unsolved == cells_) return clicks_;
      reveal(unsolved);
    }
  }

 private:
  /// What a covered cell is. An open cell, a flag and the frame are `done`.
  enum class Kind : std::uint8_t { done, mine, zero, border, lone };

  /// A number has at most seven safe neighbours, and the chord costs a click.
  static constexpr int most_premium = 6;
  /// For a cell that is no number. Its neighbours cannot raise it to 0.
  static constexpr int never = -64;

  void read(const Layout& layout) {
    const Size size = layout.size();
    for (int column = 0; column < size.width; ++column) {
      for (int row = 0, cell = (column + 1) * stride_ + 1; row < size.height; ++row, ++cell) {
        // By table, as a branch on each cell would be mispredicted half of the time.
        const Square square = layout[{row, column}];
        const int sort = 2 * square.is_mine() + square.is_zero();
        kinds_[cell] = std::array{Kind::lone, Kind::zero, Kind::mine}[sort];
        premiums_[cell] = static_cast<std::int16_t>(std::array{-2, never, never}[sort] - square.neighbours());
      }
    }
  }

  /// Lists each opening's zeros and border side by side in `members_`.
  void find_openings() {
    opening_of_.assign(cells_, -1);
    members_.reserve(cells_);
    for (int seed = 0; seed < cells_; ++seed) {
      if (kinds_[seed] != Kind::zero || opening_of_[seed] >= 0) continue;
      const int first = static_cast<int>(members_.size());
      opening_of_[seed] = first;
      members_.push_back(seed);
      for (int next = first; next < std::ssize(members_); ++next) {
        const int member = members_[next];
        ++premiums_[member];
        if (kinds_[member] == Kind::lone) kinds_[member] = Kind::border;
        if (kinds_[member] != Kind::zero) continue;
        for (const int step : around_) {
          if (std::exchange(opening_of_[member + step], first) != first) members_.push_back(member + step);
        }
      }
      members_.push_back(end_of_opening);
    }
  }

  void count_lone_cells() {
    std::vector<std::uint8_t> in_column(cells_);
    const auto lone = [kinds = kinds_.data()](int cell) { return kinds[cell] == Kind::lone ? 1 : 0; };
    const int cells = cells_;
    const int stride = stride_;
    std::uint8_t* const sums = in_column.data();
    std::int16_t* const premiums = premiums_.data();
    for (int cell = 1; cell + 1 < cells; ++cell) sums[cell] = lone(cell - 1) + lone(cell) + lone(cell + 1);
    for (int cell = stride; cell + stride < cells; ++cell)
      premiums[cell] += sums[cell - stride] + sums[cell] + sums[cell + stride];
    for (int cell = 0; cell < cells; ++cell) offer(cell);
  }

  /// A cell is offered whenever its premium rises. One whose premium has fallen since is moved down when it comes up.
  void offer(int cell) {
    const int premium = premiums_[cell];
    if (premium < 0 || (human_ && kinds_[cell] != Kind::done)) return;
    candidates_[premium].insert(cell);
    highest_ = std::max(highest_, premium);
  }

  std::optional<int> take_best() {
    for (; highest_ >= 0; --highest_) {
      while (const auto cell = candidates_[highest_].take()) {
        if (premiums_[*cell] == highest_) return cell;
        offer(*cell);
      }
    }
    return std::nullopt;
  }

  void click(Action action, int cell) {
    if (line_ != nullptr) line_->push_back({action, {cell % stride_ - 1, cell / stride_ - 1}, clicks_});
    ++clicks_;
  }

  void reveal(int cell) {
    click(Action::reveal, cell);
    open(cell);
  }

  void chord(int cell) {
    if (kinds_[cell] != Kind::done) reveal(cell);
    for (const int step : around_) {
      if (kinds_[cell + step] == Kind::mine) flag(cell + step);
    }
    click(Action::chord, cell);
    for (const int step : around_) {
      if (kinds_[cell + step] != Kind::done) open(cell + step);
    }
  }

  void flag(int mine) {
    click(Action::flag, mine);
    kinds_[mine] = Kind::done;
    for (const int step : around_) {
      ++premiums_[mine + step];
      offer(mine + step);
    }
  }

  void open(int cell) {
    if (kinds_[cell] == Kind::zero) return open_opening(opening_of_[cell]);
    // A lone cell no longer costs a click, but nor is it any longer one to gain.
    if (std::exchange(kinds_[cell], Kind::done) == Kind::lone) {
      for (const int step : around_) --premiums_[cell + step];
    } else {
      ++premiums_[cell];
    }
    offer(cell);
  }

  void open_opening(int first) {
    for (int next = first; members_[next] != end_of_opening; ++next) {
      const int member = members_[next];
      if (std::exchange(kinds_[member], Kind::done) == Kind::done) --premiums_[member];
      offer(member);
    }
  }

  static constexpr int end_of_opening = -1;

  int stride_;
  int cells_;
  std::array<int, 8> around_;
  bool human_;
  std::vector<Event>* line_;
  std::vector<Kind> kinds_;
  std::vector<std::int16_t> premiums_;
  /// For a zero, where its opening begins in `members_`.
  std::vector<int> opening_of_;
  std::vector<int> members_;
  /// By premium.
  std::vector<LeastFirst> candidates_;
  int highest_ = -1;
  int clicks_ = 0;
};

}  // namespace

std::optional<int> zini(const Layout& layout, Zini kind) {
  if (layout.size().cells() > max_zini_cells) return std::nullopt;
  return ZiniSolver(layout, kind, nullptr).solve();
}

std::vector<Event> zini_line(const Layout& layout, Zini kind) {
  std::vector<Event> line;
  if (layout.size().cells() <= max_zini_cells) ZiniSolver(layout, kind, &line).solve();
  return line;
}

Result<Recording> zini_recording(const Layout& layout, Zini kind, std::int64_t step_ms) {
  if (layout.size().cells() > max_zini_cells) {
    return fail(fmt::format("ZiNi is found for boards of up to {} cells.", with_commas(max_zini_cells)));
  }
  Strokes strokes(layout.size(), usual_cell_size, {});
  for (const Event& step : zini_line(layout, kind)) strokes.click(step.action, step.cell, step.time_ms * step_ms, 0);
  return Recording{.size = layout.size(),
                   .mines = layout.bitmap(),
                   .events = std::move(strokes).finish(0),
                   .has_pointer = false,
                   .credits = {.program = "Uncover", .assisted = true}};
}

}  // namespace uncover::replay
