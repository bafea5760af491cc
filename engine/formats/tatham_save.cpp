#include "formats/tatham_save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/scanning.hpp"
#include "formats/tatham.hpp"

namespace uncover::formats {
namespace {

struct SaveEntry {
  std::string_view key;
  std::string_view value;
  int line = 0;
};

struct Save {
  std::map<std::string_view, SaveEntry> settings;
  /// Each leads from one state to the next.
  std::vector<SaveEntry> steps;
};

bool begins_a_save(std::string_view line) { return trim(line).starts_with("SAVEFILE:"); }

Result<SaveEntry> save_entry(Line line) {
  const std::size_t colon = line.text.find(':');
  std::string_view rest = colon == std::string_view::npos ? "" : line.text.substr(colon + 1);
  const std::string_view length = take_digits(rest);
  if (!take_letter(rest, ':') || length != std::to_string(trim(rest).size()))
    return fail_at(line.number, "A saved game has a key, a length and a value of that length on each line.");
  return SaveEntry{trim(line.text.substr(0, colon)), trim(rest), line.number};
}

/// Leaves out the steps that were undone.
Result<Save> parse_save(std::string_view text) {
  Save save;
  Lines lines(text);
  lines.seek(begins_a_save);
  while (const auto line = lines.next()) {
    const auto entry = save_entry(*line);
    if (!entry) return std::unexpected(entry.error());
    if (entry->key == "MOVE" || entry->key == "SOLVE" || entry->key == "RESTART") {
      save.steps.push_back(*entry);
    } else {
      save.settings[entry->key] = *entry;
    }
    if (save.settings.contains("STATEPOS") && save.settings["NSTATES"].value == std::to_string(save.steps.size() + 1))
      break;
  }
  if (lines.seek(begins_a_save)) return fail_at(lines.number(), "A second saved game begins. Give one at a time.");
  if (const std::string_view game = save.settings["GAME"].value; game != "Mines")
    return fail(fmt::format("This is a saved game of {}, not of Mines.", in_quotes(game)));
  const auto state = parse_whole_number("STATEPOS", save.settings["STATEPOS"].value, 1, std::ssize(save.steps) + 1);
  if (!state) return fail("This saved game is cut short: it ends before its last move.");
  save.steps.resize(*state - 1);
  return save;
}

/// By Tatham's rules, where a flag stops a flood.
class SavedBoard {
 public:
  explicit SavedBoard(const Layout& layout)
      : layout_(layout), position_{layout.spec(), std::vector(layout.size().cells(), Face::covered)} {}

  /// False, with nothing changed, if the move opens a mine.
  bool play(char move, Cell cell) {
    if (move == 'f') {
      if (!is_number(face(cell))) face(cell) = face(cell) == Face::flag ? Face::covered : Face::flag;
      return true;
    }
    std::vector<Cell> waiting;
    move == 'o' ? waiting.push_back(cell) : add_covered_neighbours(cell, waiting);
    if (std::ranges::any_of(waiting, [&](Cell next) { return layout_[next].is_mine(); })) return false;
    while (!waiting.empty()) {
      const Cell next = waiting.back();
      waiting.pop_back();
      if (is_number(face(next))) continue;
      face(next) = number_face(layout_[next].neighbours());
      if (layout_[next].is_zero()) add_covered_neighbours(next, waiting);
    }
    return true;
  }
  Position take() { return std::move(position_); }

 private:
  Face& face(Cell cell) { return position_.faces[layout_.size().index(cell)]; }
  void add_covered_neighbours(Cell centre, std::vector<Cell>& cells) {
    layout_.size().for_each_neighbour(centre, [&](Cell cell) {
      if (face(cell) == Face::covered) cells.push_back(cell);
    });
  }

  const Layout& layout_;
  Position position_;
};

/// False if the step ends the game, by a mine or by giving up.
Result<bool> play_step(SavedBoard& board, Size size, const SaveEntry& step) {
  if (step.key == "SOLVE" || step.value == "S") return false;
  for (std::string_view rest = step.value; !rest.empty(); take_letter(rest, ';')) {
    const char move = to_lower(rest.front());
    rest.remove_prefix(1);
    const auto column = parse_whole_number("", take_digits(rest), 0, size.width - 1);
    const auto row = parse_whole_number("", take_letter(rest, ',') ? take_digits(rest) : "", 0, size.height - 1);
    if (!std::string_view("ofc").contains(move) || !column || !row)
      return fail_at(step.line, fmt::format("{} is not a move on this board.", in_quotes(step.value)));
    if (!board.play(move, {static_cast<int>(*row), static_cast<int>(*column)})) return false;
  }
  return true;
}

}  // namespace

bool is_tatham_save(std::string_view text) { return Lines(text).seek(begins_a_save).has_value(); }

Result<Boards> read_tatham_save(std::string_view text) {
  auto save = parse_save(text);
  if (!save) return std::unexpected(save.error());
  const SaveEntry description = save->settings["DESC"];
  if (description.value.starts_with('r'))
    return fail("This game was saved before its first click: it has no mines yet.");
  const std::string id = fmt::format("{}:{}", save->settings["CPARAMS"].value, description.value);
  if (!is_tatham(id)) return fail("This saved game does not say its size and its mines, in CPARAMS and DESC.");
  auto boards = read_tatham(id);
  if (!boards) return fail_at(description.line, boards.error().message);

  Contents& contents = boards->front();
  SavedBoard board(*contents.layout);
  const auto restart = std::ranges::find(save->steps.rbegin(), save->steps.rend(), "RESTART", &SaveEntry::key);
  // With PRIVDESC, the first click is among the moves. A restart keeps it.
  const bool begins_open = !save->settings.contains("PRIVDESC") || restart != save->steps.rend();
  if (begins_open && contents.layout->start()) board.play('o', *contents.layout->start());
  for (const SaveEntry& step : std::span(restart.base(), save->steps.end())) {
    const auto goes_on = play_step(board, contents.layout->size(), step);
    if (!goes_on) return std::unexpected(goes_on.error());
    if (*goes_on) continue;
    contents.warning = "This game was lost or given up. Its position is the one before that.";
    break;
  }
  contents.position = board.take();
  contents.format = Format::tatham_save;
  return boards;
}

}  // namespace uncover::formats
