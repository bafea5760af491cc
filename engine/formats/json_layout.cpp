#include "formats/json_layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json_value.hpp"
#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// What `text` begins with, after its opening square brackets.
struct Opening {
  std::ptrdiff_t brackets = 0;
  std::string_view inside;

  explicit Opening(std::string_view text)
      : inside(text.substr(std::min(text.find_first_not_of("[ \t\n"), text.size()))) {
    brackets = std::ranges::count(text_before(text, inside), '[');
  }

  bool of_objects() const { return inside.starts_with('{'); }
  bool of_rows() const { return brackets >= 2 && inside.find_first_of(",0123456789") != std::string_view::npos; }
  bool of_a_list() const { return of_objects() ? brackets > 0 : brackets > 2; }
};

/// A title may be in square brackets too.
bool opens_json(std::string_view line) {
  const Opening opening(line);
  return opening.of_objects() || opening.of_rows() || (opening.brackets > 0 && opening.inside.empty());
}

/// The length of the object or list that `text` begins with, or all of it if that is never closed. The parser cannot
/// say where it stopped.
std::size_t value_length(std::string_view text) {
  const char open = text.front();
  const char close = open == '{' ? '}' : ']';
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') in_string = !in_string;
    if (in_string && letter == '\\') ++at;
    if (!in_string && letter == open) ++depth;
    if (!in_string && letter == close && --depth == 0) return at + 1;
  }
  return text.size();
}

/// Takes boards off the front of a text, and keeps count of the line.
class JsonBoards {
 public:
  JsonBoards(std::string_view text, int line) : rest_(text), line_(line) { pass(0); }

  /// A board, or a list of them.
  Result<void> take_into(Boards& boards) {
    if (!Opening(rest_).of_a_list()) return take_board(boards);
    do {
      pass(1);
      if (auto taken = take_board(boards); !taken) return taken;
      pass(0);
    } while (rest_.starts_with(','));
    if (!rest_.starts_with(']')) return fail_at(line_, "The list of boards needs a comma or its closing ] here.");
    rest_.remove_prefix(1);
    return {};
  }

  int line() const { return line_; }
  Lines rest() const { return Lines(rest_, line_); }

 private:
  /// Passes over `length` bytes, and the blanks after them.
  void pass(std::size_t length) { take(std::min(rest_.find_first_not_of(" \t\n", length), rest_.size())); }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    line_ += count_line_ends(taken);
    return taken;
  }

  Result<void> take_board(Boards& boards) {
    const int first_line = line_;
    if (!rest_.starts_with('{') && !rest_.starts_with('[')) return fail_at(line_, "The list needs a board here.");
    auto layout = read_json_value(take(value_length(rest_)), first_line);
    if (!layout) return std::unexpected(layout.error());
    boards.push_back({.format = Format::json, .layout = std::move(*layout)});
    return {};
  }

  std::string_view rest_;
  int line_;
};

}  // namespace

/// Below the first line, a brace alone is more likely a program's.
bool is_json(std::string_view text) {
  const auto line = Lines(text).seek(opens_json);
  if (!line) return false;
  const Opening opening(text_from(text, line->text));
  return !opening.of_objects() || trim(opening.inside.substr(1)).starts_with('"') ||
         line->number == Lines(text).next()->number;
}

Result<Boards> read_json(std::string_view text) {
  Boards boards;
  for (auto line = Lines(text).seek(opens_json); line;) {
    JsonBoards json(text_from(text, line->text), line->number);
    if (auto taken = json.take_into(boards); !taken) return std::unexpected(taken.error());
    // A blank line sets a footer, or the next board's title, apart from what may be a slip in the JSON.
    Lines rest = json.rest();
    line = rest.next();
    if (line && !opens_json(line->text) && line->number <= json.line() + 1) {
      return fail_at(line->number, fmt::format("{} follows the JSON layout.", in_quotes(trim(line->text))));
    }
    while (line && !opens_json(line->text)) line = rest.next();
  }
  return boards;
}

Result<std::string> write_json(const Layout& layout, const Extras&) {
  const Size size = layout.size();
  const auto start = layout.start();
  std::string text =
      fmt::format(R"({{"width":{},"height":{},"mines":{},"start":{},"cells":[)", size.width, size.height,
                  layout.mines(), start ? fmt::format("[{},{}]", start->row, start->column) : std::string("null"));
  const std::size_t header = text.size();
  text.resize(header + 2 * layout.squares().size() + static_cast<std::size_t>(layout.mines() + 2 * size.height) + 1);

  char* out = text.data() + header;
  const Square* square = layout.squares().data();
  for (int row = 0; row < size.height; ++row) {
    *out++ = '[';
    for (int column = 0; column < size.width; ++column, ++square) {
      // Without a branch, which mines at random would defeat: a safe cell writes over the minus sign.
      const Square cell = *square;
      const int mine = cell.is_mine() ? 1 : 0;
      *out = '-';
      out += mine;
      *out++ = static_cast<char>('0' + (mine | (cell.neighbours() & (mine - 1))));
      *out++ = ',';
    }
    out[-1] = ']';
    *out++ = ',';
  }
  out[-1] = ']';
  *out = '}';
  return text;
}

}  // namespace uncover::formats
