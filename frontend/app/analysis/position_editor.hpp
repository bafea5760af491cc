// A position that is being edited, with undo.
#pragma once

#include <deque>

#include "app/core/route.hpp"
#include "uncover/positions.hpp"

namespace uncover::app {

using formats::MineTotal;

inline Position untouched_position(BoardSpec spec) { return {spec, std::vector(spec.size.cells(), Face::covered)}; }

class PositionEditor {
 public:
  explicit PositionEditor(Position position, MineTotal total = MineTotal::stated)
      : states_{{std::move(position), total}} {}

  const Position& position() const { return states_[at_].position; }
  MineTotal total() const { return states_[at_].total; }
  Face face(Cell cell) const { return position().faces[position().spec.size.index(cell)]; }
  int flags() const;
  /// It also says if nobody gave the total, so that a reload or a friend is told too.
  Route route() const;
  static MineTotal total_in(const Route& route);

  /// Each change is one step to undo, except that those of a stroke, or of typing a size, are one together.
  void set_face(Cell cell, Face face);
  void paint(Cell cell, Face face);
  void end_stroke() { run_ = Run::none; }
  /// Keeps the top left corner. On the way from 30 to 16 the width is 1, so it starts from the cells before that.
  void set_spec(BoardSpec spec, MineTotal total);
  void replace(Position position, MineTotal total) { add({std::move(position), total}, Run::none); }

  bool can_undo() const { return at_ > 0; }
  bool can_redo() const { return at_ + 1 < states_.size(); }
  void undo();
  void redo();

 private:
  enum class Run : std::uint8_t { none, stroke, spec };
  struct State {
    Position position;
    MineTotal total = MineTotal::stated;

    friend bool operator==(const State&, const State&) = default;
  };

  State with_face(Cell cell, Face face) const;
  void add(State state, Run run);

  std::deque<State> states_;
  std::size_t at_ = 0;
  /// What made the present state, if more of the same may join it.
  Run run_ = Run::none;
};

}  // namespace uncover::app
