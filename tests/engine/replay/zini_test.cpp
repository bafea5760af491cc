#include <gmock/gmock.h>

#include <map>
#include <set>

#include "replay/lone.hpp"
#include "support/random.hpp"
#include "uncover/replay.hpp"

namespace uncover::replay {
namespace {

/// ZiNi word for word as it is defined, with every premium found afresh.
class PlainZini {
 public:
  explicit PlainZini(const Layout& layout) : layout_(layout), size_(layout.size()) {
    for (int column = 0; column < size_.width; ++column) {
      for (int row = 0; row < size_.height; ++row) {
        if (!layout[{row, column}].is_mine()) scan_.push_back({row, column});
      }
    }
    for (const Cell cell : scan_) label(cell, cell);
  }

  std::vector<Event> line(Zini kind) {
    for (const Cell cell : scan_) {
      if (kind == Zini::human && layout_[cell].is_zero() && !done_.contains(cell)) click(Action::reveal, cell);
    }
    const auto is_left = [&](Cell cell) {
      return !done_.contains(cell) && (layout_[cell].is_zero() || is_lone(layout_, cell));
    };
    while (std::ranges::any_of(scan_, is_left)) {
      const auto worth = [&](Cell cell) { return kind == Zini::human && !done_.contains(cell) ? -1 : premium(cell); };
      const Cell best = *std::ranges::max_element(scan_, {}, worth);
      if (worth(best) < 0) {
        click(Action::reveal, *std::ranges::find_if(scan_, is_left));
        continue;
      }
      if (!done_.contains(best)) click(Action::reveal, best);
      // Neighbours in the order of the scan.
      Size{size_.height, size_.width}.for_each_neighbour({best.column, best.row}, [&](Cell turned) {
        const Cell cell{turned.column, turned.row};
        if (layout_[cell].is_mine() && !done_.contains(cell)) click(Action::flag, cell);
      });
      click(Action::chord, best);
      size_.for_each_neighbour(best, [&](Cell cell) { open(cell); });
    }
    return line_;
  }

 private:
  void label(Cell cell, Cell seed) {
    if (!layout_[cell].is_zero() || !opening_.emplace(cell, seed).second) return;
    size_.for_each_neighbour(cell, [&](Cell other) { label(other, seed); });
  }

  int premium(Cell centre) const {
    int premium = done_.contains(centre) ? -1 : -2;
    std::set<Cell> openings;
    const auto count = [&](Cell cell) {
      if (done_.contains(cell)) return;
      premium += layout_[cell].is_mine() ? -1 : is_lone(layout_, cell) ? 1 : 0;
      if (layout_[cell].is_zero()) openings.insert(opening_.at(cell));
    };
    count(centre);
    size_.for_each_neighbour(centre, count);
    return premium + static_cast<int>(openings.size());
  }

  void open(Cell cell) {
    if (done_.insert(cell).second && layout_[cell].is_zero())
      size_.for_each_neighbour(cell, [&](Cell other) { open(other); });
  }

  void click(Action action, Cell cell) {
    line_.push_back({action, cell, std::ssize(line_)});
    open(cell);
  }

  const Layout& layout_;
  Size size_;
  std::vector<Cell> scan_;
  std::map<Cell, Cell> opening_;
  std::set<Cell> done_;
  std::vector<Event> line_;
};

TEST(Zini, FollowsItsDefinition) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const Size size{1 + static_cast<int>(random.below(9)), 1 + static_cast<int>(random.below(9))};
    const Layout layout =
        generate({size, size.cells() * (round % 5) / 12}, {}, FirstClick::safe, random.next()).value();
    for (const Zini kind : {Zini::greedy, Zini::human}) {
      const std::vector<Event> line = PlainZini(layout).line(kind);
      ASSERT_EQ(zini_line(layout, kind), line);
      ASSERT_EQ(zini(layout, kind), line.size());
    }
  }
}

TEST(Zini, ItsLineWinsWithNoClickWasted) {
  const Layout layout = generate({{90, 70}, 1200}, {}, FirstClick::safe, 1).value();
  for (const Zini kind : {Zini::greedy, Zini::human}) {
    const Summary summary = summarise(zini_recording(layout, kind).value()).value();
    EXPECT_EQ(summary.status, Status::won);
    EXPECT_EQ(summary.counters.effective, zini(layout, kind));
    EXPECT_EQ(summary.counters.clicks(), summary.counters.effective);
    EXPECT_EQ(summary.counters.solved_bbbv, summary.bbbv);
  }
}

TEST(Zini, HasALimit) {
  const Layout layout = Layout::from_mines({1001, 1000}, {}).value();
  EXPECT_FALSE(zini(layout));
  EXPECT_EQ(zini_recording(layout).error().message, "ZiNi is found for boards of up to 1,000,000 cells.");
}

}  // namespace
}  // namespace uncover::replay
