#include "replay/referee.hpp"

#include <algorithm>

#include "replay/lone.hpp"

namespace uncover::replay {

Referee::Referee(std::shared_ptr<const Layout> layout, Rules rules)
    : layout_(std::move(layout)), size_(layout_->size()), rules_(rules), cells_(size_.cells()) {}

void Referee::begin(Click click) {
  Counters& counters = now_.counters;
  ++(click.action == Action::reveal ? counters.left : click.action == Action::flag ? counters.right : counters.chords);
  is_move_ = click.cell.has_value();
  if (!click.cell) {
    click.waste = Waste::off_board;
  } else if (click.action == Action::reveal) {
    click.waste = reveal(*click.cell);
  } else {
    click.waste = click.action == Action::flag ? change_mark(*click.cell) : chord(*click.cell);
  }
  if (click.waste == Waste::none) ++counters.effective;
  click_ = click;
}

Waste Referee::reveal(Cell cell) {
  if (cells_.is_open(size_.index(cell))) return Waste::already_open;
  if (cells_.is_flagged(size_.index(cell))) return Waste::on_flag;
  if (!first_opened_) first_opened_ = cell;
  open_directly(cell);
  return (*layout_)[cell].is_mine() ? Waste::mine : Waste::none;
}

Waste Referee::change_mark(Cell cell) {
  const int index = size_.index(cell);
  if (cells_.is_open(index)) return Waste::already_open;
  const CellMark before = cells_.mark(index);
  if (before != CellMark::none) {
    is_move_ = before == CellMark::flag;
    now_.flags -= is_move_ ? 1 : 0;
    cells_.set_mark(index, is_move_ && rules_.question_marks ? CellMark::question : CellMark::none, click_number());
    return Waste::mark_removed;
  }

  const bool again = cells_.was_ever_marked(index);
  cells_.set_mark(index, CellMark::flag, click_number());
  ++now_.flags;
  if (!(*layout_)[cell].is_mine()) return Waste::wrong_flag;
  if (again) return Waste::flagged_again;
  unused_flags_.emplace(index, click_number() - 1);
  return Waste::none;
}

Waste Referee::chord(Cell cell) {
  if (!cells_.is_open(size_.index(cell))) return Waste::not_a_number;
  int flags = 0;
  int covered = 0;
  size_.for_each_neighbour(cell, [&](Cell other) {
    if (!cells_.is_open(size_.index(other))) ++(cells_.is_flagged(size_.index(other)) ? flags : covered);
  });
  const int mines = (*layout_)[cell].neighbours();
  if (flags != mines) return flags < mines ? Waste::too_few_flags : Waste::too_many_flags;
  if (covered == 0) return Waste::nothing_to_open;

  size_.for_each_neighbour(cell, [&](Cell other) {
    if (cells_.is_flagged(size_.index(other))) {
      unused_flags_.erase(size_.index(other));
    } else if (!cells_.is_open(size_.index(other))) {
      open_directly(other);
    }
  });
  return Waste::none;
}

void Referee::open_directly(Cell cell) {
  const Square square = (*layout_)[cell];
  if (square.is_zero()) return zeros_to_flood_.push_back(cell);
  cells_.open(size_.index(cell), click_number());
  if (square.is_mine()) {
    now_.status = Status::lost;
    return;
  }
  ++now_.revealed;
  if (is_lone(*layout_, cell)) ++now_.counters.solved_bbbv;
}

/// Opens the cell if a flood can, and returns whether the flood goes on from there.
bool Referee::flood_into(int index) {
  if (cells_.is_open(index)) return false;
  const bool zero = layout_->squares()[index].is_zero();
  if (cells_.was_ever_marked(index)) {
    if (cells_.is_flagged(index)) {
      // A chord that loses must still find its wrong flag in the log.
      if (!rules_.destructive_openings || now_.status == Status::lost) {
        if (zero) pieces_.stopped_at(index);
        return false;
      }
      --now_.flags;
      log_.push_back({Action::flag, size_.cell(index), click_->time_ms});
    }
    if (zero) pieces_.opened(index);
  }
  cells_.open(index, click_number());
  ++now_.revealed;
  return zero;
}

/// Floods along the row from a zero that has just opened. Returns the column of the last zero.
int Referee::open_stretch(Cell zero) {
  const int row_start = size_.index({zero.row, 0});
  Stretch stretch{zero.row, zero.column, zero.column};
  while (stretch.first > 0 && flood_into(row_start + stretch.first - 1)) --stretch.first;
  while (stretch.last + 1 < size_.width && flood_into(row_start + stretch.last + 1)) ++stretch.last;
  flood_.push_back(stretch);
  return stretch.last;
}

void Referee::flood_beside(const Stretch& stretch, int row) {
  if (row < 0 || row >= size_.height) return;
  const int last = std::min(stretch.last + 1, size_.width - 1);
  for (int column = std::max(stretch.first - 1, 0); column <= last; ++column) {
    if (flood_into(size_.index({row, column}))) column = open_stretch({row, column});
  }
}

std::int64_t Referee::advance(std::int64_t work) {
  constexpr int cost_of_a_stretch = 8;
  while (busy() && work > 0) {
    if (!flood_.empty()) {
      const Stretch stretch = flood_.front();
      flood_.pop_front();
      flood_beside(stretch, stretch.row - 1);
      flood_beside(stretch, stretch.row + 1);
      work -= stretch.last - stretch.first + cost_of_a_stretch;
      if (flood_.empty() && pieces_.flood_solved_its_opening()) ++now_.counters.solved_bbbv;
    } else if (!zeros_to_flood_.empty()) {
      const Cell zero = zeros_to_flood_.back();
      zeros_to_flood_.pop_back();
      pieces_.begin_flood();
      if (flood_into(size_.index(zero))) open_stretch(zero);
    } else {
      finish_click();
    }
  }
  return work;
}

void Referee::finish_click() {
  Click& click = clicks_.emplace_back(*click_);
  click_.reset();
  click.opened = now_.revealed - standings_.back().revealed;
  if (is_move_) {
    click.move = static_cast<int>(log_.size());
    log_.push_back({click.action, *click.cell, click.time_ms});
  }
  if (click.opened > 0 && now_.status != Status::lost && now_.revealed == size_.cells() - layout_->mines()) {
    now_.status = Status::won;
    for (const auto& [cell, flagging] : unused_flags_) clicks_[flagging].waste = Waste::unused_flag;
  }
  standings_.push_back(now_);
}

}  // namespace uncover::replay
