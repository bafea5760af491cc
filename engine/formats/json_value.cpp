#include "formats/json_value.hpp"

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

  /// Bare rows are read as if they were an object's "cells".
  explicit FieldReader(bool bare_rows) : key_(bare_rows ? Key::cells : Key::other), depth_(bare_rows ? 1 : 0) {}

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

  Key key_;
  int depth_;
  std::array<bool, key_names.size() + 1> seen_{};
};

/// A file made by hand may have 0 for every safe cell. Otherwise each number must be right.
Result<void> check_numbers(const Layout& layout, std::span<const std::int8_t> cells) {
  if (std::ranges::all_of(cells, [](int value) { return value <= 0; })) return {};
  if (layout.mines() == 0) return fail("The cells have numbers, but no mine. Write a mine as -1.");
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

std::unexpected<Error> syntax_error(std::string_view value, std::size_t at, int first_line) {
  if (at >= value.size()) {
    return fail_at(first_line + count_line_ends(trim(value)),
                   fmt::format("The JSON ends before its closing {}.", value.starts_with('{') ? '}' : ']'));
  }
  const std::string_view rest = value.substr(at, value.find('\n', at) - at);
  return fail_at(first_line + count_line_ends(value.substr(0, at)),
                 "This is not valid JSON, at " + (rest.empty() ? "the end of the line" : in_quotes(rest)) + ".");
}

}  // namespace

Result<Layout> read_json_value(std::string_view value, int line) {
  FieldReader reader(value.starts_with('['));
  if (!Json::sax_parse(value.begin(), value.end(), static_cast<Json::json_sax_t*>(&reader))) {
    return reader.syntax_error_at ? syntax_error(value, *reader.syntax_error_at, line) : fail_at(line, reader.problem);
  }
  auto layout = layout_of(reader.fields);
  if (!layout) return fail_at(line, layout.error().message);
  return layout;
}

}  // namespace uncover::formats
