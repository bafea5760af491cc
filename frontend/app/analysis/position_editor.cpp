#include "app/analysis/position_editor.hpp"

#include <algorithm>

#include "app/core/position_route.hpp"
#include "base/geometry.hpp"

namespace uncover::app {
namespace {

constexpr const char* total_parameter = "total";
/// In the order of MineTotal.
constexpr std::array<std::string_view, 3> total_names{"", "standard", "estimated"};

}  // namespace

Route PositionEditor::route() const {
  return route_of(position()).with(total_parameter, std::string(total_names[std::to_underlying(total())]));
}

MineTotal PositionEditor::total_in(const Route& route) {
  const auto found = std::ranges::find(total_names, route.parameter(total_parameter));
  return found == total_names.end() ? MineTotal::stated : static_cast<MineTotal>(found - total_names.begin());
}

int PositionEditor::flags() const { return static_cast<int>(std::ranges::count(position().faces, Face::flag)); }

PositionEditor::State PositionEditor::with_face(Cell cell, Face face) const {
  State next = states_[at_];
  next.position.faces[next.position.spec.size.index(cell)] = face;
  return next;
}

void PositionEditor::set_face(Cell cell, Face face) { add(with_face(cell, face), Run::none); }

void PositionEditor::paint(Cell cell, Face face) { add(with_face(cell, face), Run::stroke); }

void PositionEditor::set_spec(BoardSpec spec, MineTotal total) {
  const Position& from = states_[run_ == Run::spec ? at_ - 1 : at_].position;
  Position resized = untouched_position(spec);
  CellRange{{}, spec.size}.for_each([&](Cell cell) {
    if (from.spec.size.contains(cell)) resized.faces[spec.size.index(cell)] = from.faces[from.spec.size.index(cell)];
  });
  add({std::move(resized), total}, Run::spec);
}

void PositionEditor::add(State state, Run run) {
  // Enough to follow a game of Expert to its end, and 32 MB at most on the largest board.
  constexpr std::size_t most_states = 500;
  if (state == states_[at_]) return;
  const bool joins = run != Run::none && run == run_;
  states_.resize(joins ? at_ : at_ + 1);
  if (states_.size() == most_states) states_.pop_front();
  states_.push_back(std::move(state));
  at_ = states_.size() - 1;
  run_ = run;
}

void PositionEditor::undo() {
  if (can_undo()) --at_;
  run_ = Run::none;
}

void PositionEditor::redo() {
  if (can_redo()) ++at_;
  run_ = Run::none;
}

}  // namespace uncover::app
