#include "formats/json_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

using Json = nlohmann::json;

enum class Key : std::uint8_t { width, height, mines, start, cells, other };
constexpr std::array<std::string_view, 5> key_names{"width", "height", "mines", "start", "cells"};
constexpr int mine_value = -1;

/// What an object says, before its parts are checked against each other.
struct Fields {
  std::optional<int> width, height, mines;
  std::optional<std::vector<int>> start;
  std::vector<std::int8_t> cells;
  Size cells_size;
};

/// Takes the parser's events, so a large board needs no tree. Unknown keys are passed over.
class FieldReader final : public Json::json_sax_t {
 public:
  Fields fields;
  /// Why sound JSON is no layout.
  std::string problem;
  std::optional<std::size_t> syntax_error_at;

  bool null() override { return (key_ == Key::start && depth_ == 1) || other("null"); }
  bool boolean(bool value) override { return other(value ? "true" : "false"); }
  bool string(std::string& value) override { return other("the text " + in_quotes(value)); }
  bool binary(Json::binary_t&) override { return other("binary data"); }
  bool number_integer(std::int64_t value) override { return number(value); }
  bool number_unsigned(std::uint64_t value) override {
    return value <= max_cells ? number(static_cast<std::int64_t>(value)) : other(std::to_string(value));
  }
  bool number_float(double value, const std::string& text) override {
    const bool whole = value >= mine_value && value <= max_cells && value == static_cast<int>(value);
    return whole ? number(static_cast<int>(value)) : other(in_quotes(text));
  }

  bool start_object(std::size_t) override { return depth_++ == 0 || other("an object"); }
  bool end_object() override {
    --depth_;
    return true;
  }
  bool key(std::string& name) override {
    if (depth_ > 1) return true;
    const auto known = std::ranges::find_if(key_names, [&](std::string_view key) { return spells(name, key); });
    key_ = static_cast<Key>(known - key_names.begin());
    const bool repeated = std::exchange(seen_[static_cast<std::size_t>(key_)], true);
    return key_ == Key::other || !repeated || refuse(in_quotes(name) + " is given twice.");
  }

  bool start_array(std::size_t) override {
    ++depth_;
    if (key_ == Key::start && depth_ == 2) fields.start.emplace();
    return (key_ == Key::start && depth_ == 2) || (key_ == Key::cells && depth_ <= 3) || other("a list");
  }
  bool end_array() override { return depth_-- != 3 || key_ != Key::cells || end_row(); }

  bool parse_error(std::size_t offset, const std::string&, const Json::exception&) override {
    syntax_error_at = offset - 1;
    return false;
  }

 private:
  bool number(std::int64_t value) {
    if (key_ == Key::cells && depth_ == 3 && value >= mine_value && value <= 8) {
      fields.cells.push_back(static_cast<std::int8_t>(value));
      return fields.cells.size() <= max_cells ||
             refuse(fmt::format("The board has more than the limit of {} cells.", with_commas(max_cells)));
    }
    if (value >= 0 && key_ == Key::start && depth_ == 2 && fields.start->size() < 2) {
      fields.start->push_back(static_cast<int>(value));
      return true;
    }
    if (value < 0 || key_ > Key::mines) return other(std::to_string(value));
    (key_ == Key::width ? fields.width : key_ == Key::height ? fields.height : fields.mines) = static_cast<int>(value);
    const auto checked = check(Size{fields.width.value_or(1), fields.height.value_or(1)});
    return checked || refuse(checked.error().message);
  }

  /// A value that is none of those wanted here.
  bool other(std::string_view value) {
    switch (key_) {
      case Key::other: return true;
      case Key::start: return refuse(fmt::format("\"start\" must be [row, column] or null, but has {}.", value));
      case Key::cells:
        return refuse(fmt::format("\"cells\" must be rows of numbers from -1 to 8, but has {} at row {}, column {}.",
                                  value, fields.cells_size.height, row_length()));
      default:
        return refuse(fmt::format("\"{}\" must be a whole number up to {}, not {}.",
                                  key_names[static_cast<std::size_t>(key_)], with_commas(max_cells), value));
    }
  }

  int row_length() const { return static_cast<int>(fields.cells.size()) - fields.cells_size.cells(); }

  bool end_row() {
    Size& size = fields.cells_size;
    const int length = row_length();
    if (size.height == 0) size.width = length;
    if (length != size.width) {
      return refuse(fmt::format("Row {} of \"cells\" has {}, but row 0 has {}.", size.height, counted(length, "cell"),
                                with_commas(size.width)));
    }
    ++size.height;
    return true;
  }

  bool refuse(std::string message) {
    problem = std::move(message);
    return false;
  }

  Key key_ = Key::other;
  int depth_ = 0;
  std::array<bool, key_names.size() + 1> seen_{};
};

/// A file made by hand may have 0 for every safe cell. Otherwise each number must be right.
Result<void> check_numbers(const Layout& layout, std::span<const std::int8_t> cells) {
  if (std::ranges::all_of(cells, [](int value) { return value <= 0; })) return {};
  for (int index = 0; const Square square : layout.squares()) {
    if (cells[index] != (square.is_mine() ? mine_value : square.neighbours())) {
      const Cell cell = layout.size().cell(index);
      return fail(fmt::format("The cell at row {}, column {} says {}, but has {} around it.", cell.row, cell.column,
                              int{cells[index]}, counted(square.neighbours(), "mine")));
    }
    ++index;
  }
  return {};
}

Result<Layout> layout_of(const Fields& fields) {
  if (fields.cells.empty()) return fail("This JSON is not a layout: it has no \"cells\".");
  const Size size = fields.cells_size;
  const Size stated{fields.width.value_or(size.width), fields.height.value_or(size.height)};
  if (stated != size) {
    return fail(fmt::format(R"("width" and "height" say {}×{}, but "cells" is {}×{}.)", stated.width, stated.height,
                            size.width, size.height));
  }
  if (fields.start && fields.start->size() != 2) return fail("\"start\" must be [row, column] or null.");
  const auto start = fields.start ? std::optional(Cell{fields.start->front(), fields.start->back()}) : std::nullopt;

  std::vector<std::uint8_t> bitmap((fields.cells.size() + 7) / 8);
  for (std::size_t index = 0; index < fields.cells.size(); ++index) {
    bitmap[index / 8] |= static_cast<int>(fields.cells[index] == mine_value) << (index % 8);
  }
  auto layout = Layout::from_bitmap(size, bitmap, start);
  if (!layout) return layout;
  if (fields.mines && *fields.mines != layout->mines()) {
    return fail(fmt::format(R"("mines" says {}, but "cells" has {}.)", *fields.mines, layout->mines()));
  }
  if (auto checked = check_numbers(*layout, fields.cells); !checked) return std::unexpected(checked.error());
  return layout;
}

/// The length of the object that `text` begins with, if it is closed. The parser cannot say where it stopped.
std::optional<std::size_t> object_length(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') in_string = !in_string;
    if (in_string && letter == '\\') ++at;
    if (!in_string && letter == '{') ++depth;
    if (!in_string && letter == '}' && --depth == 0) return at + 1;
  }
  return std::nullopt;
}

int count_line_ends(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

std::unexpected<Error> syntax_error(std::string_view object, std::size_t at, int first_line) {
  if (at >= object.size()) {
    return fail_at(first_line + count_line_ends(trim(object)), "The JSON ends before its closing }.");
  }
  const std::string_view rest = object.substr(at, object.find('\n', at) - at);
  return fail_at(first_line + count_line_ends(object.substr(0, at)),
                 "This is not valid JSON, at " + (rest.empty() ? "the end of the line" : in_quotes(rest)) + ".");
}

/// Takes the object that `text` begins with, on line `line`.
Result<Layout> take_layout(std::string_view& text, int line) {
  const auto length = object_length(text);
  const std::string_view object = text.substr(0, length.value_or(text.size()));
  text.remove_prefix(object.size());
  FieldReader reader;
  if (!Json::sax_parse(object.begin(), object.end(), static_cast<Json::json_sax_t*>(&reader))) {
    return reader.syntax_error_at ? syntax_error(object, *reader.syntax_error_at, line) : fail_at(line, reader.problem);
  }
  auto layout = layout_of(reader.fields);
  if (!layout) return fail_at(line, layout.error().message);
  return layout;
}

bool opens_object(std::string_view line) { return trim(line).starts_with('{'); }

}  // namespace

bool is_json(std::string_view text) { return Lines(text).seek(opens_object).has_value(); }

Result<std::vector<Contents>> read_json(std::string_view text) {
  std::vector<Contents> boards;
  for (auto line = Lines(text).seek(opens_object); line;) {
    if (!opens_object(line->text)) {
      return fail_at(line->number, fmt::format("{} follows the JSON layout.", in_quotes(trim(line->text))));
    }
    std::string_view rest = text_from(text, trim(line->text));
    auto layout = take_layout(rest, line->number);
    if (!layout) return std::unexpected(layout.error());
    boards.push_back({.format = Format::json, .layout = std::move(*layout)});
    line = Lines(rest, line->number + count_line_ends(text_before(text_from(text, line->text), rest))).next();
  }
  return boards;
}

std::string write_json(const Layout& layout) {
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
