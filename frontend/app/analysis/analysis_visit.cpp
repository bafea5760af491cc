#include "app/analysis/analysis_visit.hpp"

#include <algorithm>

#include "app/analysis/survey_words.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"

namespace uncover::app {
namespace {

/// In logical pixels.
constexpr float least_finger_cell = 16;

}  // namespace

AnalysisVisit::AnalysisVisit(Services shared, AnalysisMemory& memory)
    : Visit(shared),
      BoardSurface(shared.host),
      study(shared, [this] { surveyed(); }),
      editor_(*memory.editor),
      source_(memory.source),
      reader_(shared.host) {
  input.options.long_press_ms = services.settings.get(setting::long_press_ms);
  edited();
}

void AnalysisVisit::show_position() {
  const Size size = position().spec.size;
  if (camera.board() != size) camera.show(size, size.middle());
  faces_changed();
  study.look_at(position());
  study.look_at(input.cursor());
  // Safari allows only a few changes of address a second, so a stroke makes one, at its end.
  if (!stroke_) services.router.rename(editor_.route());
}

void AnalysisVisit::edited() {
  form.show(position().spec, editor_.flags());
  show_position();
}

std::optional<Cell> AnalysisVisit::suggestion() const {
  if (study.odds() == nullptr) return std::nullopt;
  const auto is_closed = [this](Cell cell) { return !is_number(face(cell)); };
  const std::vector<Cell>& safe = study.odds()->safe;
  if (std::ranges::binary_search(safe, input.cursor()) && is_closed(input.cursor())) return input.cursor();
  if (const auto next = std::ranges::find_if(safe, is_closed); next != safe.end()) return *next;
  const std::vector<Candidate>& guesses = study.survey()->guess.candidates;
  return !guesses.empty() && is_closed(guesses.front().cell) ? std::optional(guesses.front().cell) : std::nullopt;
}

void AnalysisVisit::move_cursor(Cell cell) {
  input.set_cursor(cell);
  if (camera.overflows()) camera.bring_into_view(cell);
  study.look_at(cell);
}

void AnalysisVisit::surveyed() {
  const std::optional<Cell> next = suggestion();
  if (cursor_ == Cursor::follows && next) move_cursor(*next);
  services.notices.announce(sentences({std::exchange(unspoken_, {}), spoken_survey(*study.survey(), next)}));
}

void AnalysisVisit::select(Cell cell) {
  mouse_aims_ = false;
  move_cursor(cell);
  cursor_ = suggestion() == cell ? Cursor::follows : Cursor::waits;
}

void AnalysisVisit::follow() {
  std::optional<Cell> next = suggestion();
  if (!next) return;
  if (const std::vector<Cell>& safe = study.odds()->safe; next == input.cursor() && safe.size() > 1) {
    const auto after = std::ranges::upper_bound(safe, *next);
    next = after == safe.end() ? safe.front() : *after;
  }
  select(*next);
}

void AnalysisVisit::put(Cell cell, Face face) {
  cursor_ = cursor_ != Cursor::stays && cell == input.cursor() ? Cursor::follows : Cursor::stays;
  mouse_aims_ = false;
  input.set_cursor(cell);
  settle(cell, face == Face::flag && editor_.face(cell) == Face::flag ? Face::covered : face);
  // What was safe still is, so the next press need not wait for the solver.
  if (const auto next = suggestion(); next && cursor_ == Cursor::follows && is_number(face)) move_cursor(*next);
}

void AnalysisVisit::press_keypad(Face face) {
  if (!brush_) return put(input.cursor(), face);
  brush_ = face;
}

void AnalysisVisit::toggle_brush() { brush_ = brush_ ? std::nullopt : std::optional(Face::zero); }

void AnalysisVisit::move(Move move, double /*time*/) {
  if (move.action != Action::flag && !brush_) return select(move.cell);
  cursor_ = Cursor::stays;
  put(move.cell, move.action == Action::flag ? Face::flag : *brush_);
}

/// Where there is more board than view, a finger must pan, and so paints only by taps.
bool AnalysisVisit::paints(const PointerEvent& event) const {
  if (stroke_) return true;
  return brush_ && event.phase == PointerEvent::Phase::press && camera.playable() && camera.cell_at(event.at) &&
         (event.touch ? !camera.overflows() : event.button == Button::left);
}

void AnalysisVisit::pointer(const PointerEvent& event) {
  if (paints(event)) return stroke(event);
  const std::optional<Cell> before = input.hovered();
  const bool taps = event.touch && event.phase == PointerEvent::Phase::release && input.hold();
  input.pointer(event);
  // A whole board on a phone is for looking at. Once a finger picks a cell, the cells must suit it.
  if (taps && camera.playable() && camera.cell_size() < least_finger_cell)
    camera.zoom(2 * least_finger_cell / camera.cell_size(), event.at);
  if (event.phase == PointerEvent::Phase::move && input.hovered() != before) mouse_aims_ = true;
}

void AnalysisVisit::stroke(const PointerEvent& event) {
  using Phase = PointerEvent::Phase;
  if (stroke_ && stroke_->finger != event.finger) return;
  const Point from = stroke_ ? stroke_->at : event.at;
  const bool ends = event.phase == Phase::release || event.phase == Phase::cancel;
  cursor_ = Cursor::stays;
  stroke_ = event;
  // A fast hand crosses several cells between two events.
  const int steps = static_cast<int>(2 * (event.at - from).length() / camera.cell_size()) + 1;
  for (int step = 1; brush_ && event.phase != Phase::cancel && step <= steps; ++step) {
    const auto cell = camera.cell_at(from + (event.at - from) * (static_cast<float>(step) / static_cast<float>(steps)));
    if (!cell || face(*cell) == *brush_) continue;
    editor_.paint(*cell, *brush_);
    drop_doubt(*cell);
    input.set_cursor(*cell);
    edited();
  }
  if (!ends) return;
  stroke_.reset();
  editor_.end_stroke();
  services.router.rename(editor_.route());
}

bool AnalysisVisit::board_key(const KeyEvent& event) {
  // In a game, 0 fits the board to the view.
  if (event.key == '0' || event.key == 'f') return false;
  const Cell before = input.cursor();
  if (!input.key(event)) return false;
  if (input.cursor() != before) {
    select(input.cursor());
    cursor_ = Cursor::stays;
  }
  return true;
}

bool AnalysisVisit::key(const KeyEvent& event) {
  const auto type = [&](Face face) {
    // A key that is held would run on through the cells that follow.
    if (!event.repeat) put(pointed_at().value_or(input.cursor()), face);
    return true;
  };
  if (event.key >= '0' && event.key <= '8') return type(number_face(static_cast<int>(event.key - '0')));
  switch (event.key) {
    case 'f': return type(Face::flag);
    case 'c':
    case key_delete: return type(Face::covered);
    case 'n': follow(); break;
    case 'p': toggle_brush(); break;
    case 'o': odds_on = !odds_on; break;
    case 'u':
    case key_undo: event.shift ? redo() : undo(); break;
    case key_redo: redo(); break;
    case ',': study.step_proof(-1); break;
    case '.': study.step_proof(1); break;
    default: return false;
  }
  return true;
}

void AnalysisVisit::undo() {
  const Position before = position();
  editor_.undo();
  // Back to the cell that was mistyped, to type it again.
  const auto differs = std::ranges::mismatch(before.faces, position().faces).in1;
  if (before.spec == position().spec && differs != before.faces.end())
    input.set_cursor(before.spec.size.cell(static_cast<int>(differs - before.faces.begin())));
  edited();
}

void AnalysisVisit::redo() {
  editor_.redo();
  edited();
}

void AnalysisVisit::clear() {
  editor_.replace(untouched_position(position().spec), editor_.total());
  cursor_ = Cursor::follows;
  close_screenshot();
  edited();
}

void AnalysisVisit::apply_form(std::optional<BoardSpec> spec, MineTotal total) {
  if (!spec) return;
  editor_.set_spec(*spec, total);
  show_position();
}

void AnalysisVisit::size_typed() {
  apply_form(form.check(), editor_.total() == MineTotal::stated ? MineTotal::stated : MineTotal::estimated);
  form.left = std::to_string(position().spec.mines - editor_.flags());
}

void AnalysisVisit::mines_typed() {
  apply_form(form.check(), MineTotal::stated);
  form.left = std::to_string(position().spec.mines - editor_.flags());
}

void AnalysisVisit::mines_left_typed() {
  apply_form(form.check_left(position().spec, editor_.flags()), MineTotal::stated);
}

void AnalysisVisit::confirm_total() {
  editor_.replace(position(), MineTotal::stated);
  edited();
}

const formats::Reading* AnalysisVisit::reading() const {
  const auto found = std::ranges::find_if(
      source_.readings, [this](const formats::Reading& each) { return each.position.faces == position().faces; });
  return found == source_.readings.end() ? nullptr : &*found;
}

void AnalysisVisit::take_next_reading() {
  if (reading() == nullptr) return;
  formats::Reading next = source_.readings[(reading() - source_.readings.data() + 1) % source_.readings.size()];
  if (editor_.total() == MineTotal::stated && next.total != MineTotal::stated &&
      next.position.spec.size == position().spec.size)
    next = {{position().spec, next.position.faces}};
  editor_.replace(std::move(next.position), next.total);
  cursor_ = Cursor::follows;
  edited();
}

const Screenshot* AnalysisVisit::screenshot() const {
  const bool fits = source_.screenshot && source_.readings.front().position.spec.size == position().spec.size;
  return fits ? &*source_.screenshot : nullptr;
}

void AnalysisVisit::drop_doubt(Cell cell) {
  if (source_.screenshot)
    std::erase_if(source_.screenshot->doubtful, [cell](const DoubtfulCell& doubt) { return doubt.cell == cell; });
}

void AnalysisVisit::settle(Cell cell, Face face) {
  editor_.set_face(cell, face);
  drop_doubt(cell);
  unspoken_ = tr("Set {cell}: {face}.", {{"cell", cell_text(cell)}, {"face", face_text(face)}});
  edited();
}

void AnalysisVisit::read_text() {
  reader_.start(ReadRequest{text, /*expects_position=*/true}, [this](Result<BoardFile> file) {
    if (file && file->position) file->readings = {{*file->position}};
    if (file && file->readings.empty()) file = fail(tr("This is a whole board, not a position. Open it under Boards."));
    const Result<void> usable =
        file ? check_solvable_size(file->readings.front().position.spec.size) : std::unexpected(file.error());
    text_error = fault_in(usable);
    if (usable) take(std::move(*file));
  });
}

void AnalysisVisit::take(BoardFile file) {
  source_ = std::move(file);
  editor_.replace(source_.readings.front().position, source_.readings.front().total);
  // As after any paste, this begins at the top of the page, and Back leads to the position before.
  services.router.go(editor_.route());
  show_position();
}

void AnalysisVisit::copy_link() {
  services.exporter.copy_route(editor_.route(), tr("Link copied. It holds the position."));
}

void AnalysisVisit::export_text() {
  services.exporter.offer_file("position.mine", bytes_of(formats::write(position())));
}

void AnalysisVisit::export_picture(int width, int height, ByteView rgba) {
  const Result<std::string> saved = services.host.save_picture("position.png", width, height, rgba);
  saved ? services.notices.show({*saved}) : services.notices.error(saved.error());
}

void AnalysisVisit::save_layout() {
  open_as_board(services, source_.name.value_or(tr("Imported board")), *source_.layout);
}

}  // namespace uncover::app
