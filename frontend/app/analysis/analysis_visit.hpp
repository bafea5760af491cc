// The analysis board: a position that the player edits, and the solver's answer to each edit.
//
// A key or a button of the keypad sets the cell at the cursor. The cursor stands on the cell to open next, and moves on
// once its number is given, so following a game elsewhere takes one press for each number. A press on another cell
// holds the cursor there until that is set; the arrows keep it for good. With a brush, the keypad chooses what drags
// paint.
#pragma once

#include "app/analysis/analysis_memory.hpp"
#include "app/analysis/spec_form.hpp"
#include "app/analysis/study.hpp"
#include "app/board/board_surface.hpp"
#include "app/core/visit.hpp"

namespace uncover::app {

class AnalysisVisit : public Visit, public BoardSurface {
 public:
  /// `memory` has an editor.
  AnalysisVisit(Services shared, AnalysisMemory& memory);

  const PositionEditor& editor() const { return editor_; }
  const Position& position() const { return editor_.position(); }
  const BoardFile& source() const { return source_; }
  Face face(Cell cell) const override { return editor_.face(cell); }
  bool takes_moves() const override { return true; }
  void move(Move move, double time) override;

  /// Input on the board itself.
  void pointer(const PointerEvent& event);
  bool board_key(const KeyEvent& event);
  /// Shortcuts of the whole screen.
  bool key(const KeyEvent& event);

  void select(Cell cell);
  /// Takes the cursor to the next cell to open.
  void follow();
  /// Where a key would act, if the mouse has taken that away from the cursor.
  std::optional<Cell> pointed_at() const { return mouse_aims_ ? input.hovered() : std::nullopt; }
  /// A flag on a flag takes it away.
  void put(Cell cell, Face face);
  void press_keypad(Face face);
  const std::optional<Face>& brush() const { return brush_; }
  void toggle_brush();
  void undo();
  void redo();
  void clear();

  /// After the form's fields were edited.
  void size_typed();
  void mines_typed();
  void mines_left_typed();
  void confirm_total();
  /// Of those in `source`, the one that the position still is.
  const formats::Reading* reading() const;
  void take_next_reading();

  /// Null if there is none, or the board is no longer its size.
  const Screenshot* screenshot() const;
  /// Says what a doubtful cell of the screenshot is.
  void settle(Cell cell, Face face);
  void close_screenshot() { source_.screenshot.reset(); }

  /// Puts the first reading of a file on the board, as a step that can be undone.
  void take(BoardFile file);
  /// Reads `text` onto the board, or sets `text_error`.
  void read_text();

  void copy_link();
  void export_text();
  void export_picture(int width, int height, ByteView rgba);
  /// For a source that gives all its mines away.
  void save_layout();

  Study study;
  SpecForm form;
  bool odds_on = true;
  /// A phone has no way to paste but into a field.
  std::string text;
  std::string text_error;

 private:
  enum class Cursor : std::uint8_t { follows, waits, stays };

  std::optional<Cell> suggestion() const;
  void move_cursor(Cell cell);
  void surveyed();
  bool paints(const PointerEvent& event) const;
  void stroke(const PointerEvent& event);
  void apply_form(std::optional<BoardSpec> spec, MineTotal total);
  void drop_doubt(Cell cell);
  void edited();
  void show_position();

  PositionEditor& editor_;
  BoardFile& source_;
  Job reader_;
  std::optional<Face> brush_;
  /// Where the stroke that is being painted has got to.
  std::optional<PointerEvent> stroke_;
  Cursor cursor_ = Cursor::follows;
  bool mouse_aims_ = false;
  /// The last edit in words, which a screen reader hears together with the answer to it.
  std::string unspoken_;
};

}  // namespace uncover::app
