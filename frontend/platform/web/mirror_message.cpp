// Written by hand, because this runs in every frame and a JSON tree would cost more than the drawing.
#include "platform/web/mirror_message.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace uncover::platform {
namespace {

constexpr std::array role_names{"banner", "navigation", "main",     "footer",  "region", "form",  "list",
                                "item",   "radioGroup", "title",    "heading", "text",   "alert", "image",
                                "timer",  "progress",   "link",     "button",  "toggle", "onOff", "radio",
                                "slider", "field",      "textArea", "grid"};
static_assert(role_names.size() == static_cast<std::size_t>(ui::Role::grid) + 1);

class Json {
 public:
  std::string text;

  void string(std::string_view value) {
    text += '"';
    for (const char byte : value) {
      if (byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < 0x20) {
        text += fmt::format("\\u{:04x}", static_cast<int>(byte));
      } else {
        text += byte;
      }
    }
    text += "\",";
  }
  Json& key(std::string_view name) {
    text.append(1, '"').append(name).append("\":");
    return *this;
  }
  void number(std::int64_t value) { text.append(fmt::format_int(value).c_str()) += ','; }
  /// Lengths travel as hundredths of a pixel.
  void lengths(std::initializer_list<float> values) {
    text += '[';
    for (const float value : values) number(std::llround(value * 100));
    close(']');
  }
  void numbers(std::initializer_list<int> values) {
    text += '[';
    for (const int value : values) number(value);
    close(']');
  }
  void optional(std::string_view name, std::string_view value) {
    if (!value.empty()) key(name).string(value);
  }
  void flag(std::string_view name, bool value) {
    if (value) key(name).text += "true,";
  }
  void close(char bracket) {
    if (text.ends_with(',')) text.pop_back();
    text.append(1, bracket) += ',';
  }
};

void write_cells(Json& json, const ui::GridCells& cells) {
  json.text += '{';
  json.key("board").numbers({cells.board.height, cells.board.width});
  json.key("range").numbers(
      {cells.range.first.row, cells.range.first.column, cells.range.size.height, cells.range.size.width});
  json.key("place").lengths({cells.origin.x, cells.origin.y,
                             cells.cell_size * static_cast<float>(cells.range.size.width),
                             cells.cell_size * static_cast<float>(cells.range.size.height)});
  json.key("cursor").numbers({cells.cursor.row, cells.cursor.column});
  json.flag("turned", cells.turned);
  json.key("labels").text += '[';
  for (const std::string& label : cells.labels) json.string(label);
  json.close(']');
  json.close('}');
}

void write_node(Json& json, const ui::Node& node) {
  json.text += '{';
  json.key("id").number(node.id);
  json.key("parent").number(node.parent);
  json.key("role").string(role_names[static_cast<std::size_t>(node.role)]);
  json.key("label").string(node.label);
  json.key("rect").lengths({node.rect.x, node.rect.y, node.rect.width, node.rect.height});
  json.optional("value", node.value);
  json.optional("description", node.description);
  json.optional("kind", node.kind);
  json.optional("placeholder", node.placeholder);
  json.flag("fixed", node.fixed);
  json.flag("checked", node.checked);
  json.flag("disabled", node.disabled);
  json.flag("surface", node.on_pointer != nullptr);
  if (node.role == ui::Role::slider) json.key("range").numbers({node.least, node.most, node.step});
  if (node.cells) write_cells(json.key("cells"), *node.cells);
  json.close('}');
}

std::string css(ui::Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }

}  // namespace

std::string mirror_message(const ui::Ui& ui) {
  const ui::Frame& frame = ui.frame;
  Json json{"{"};
  json.key("title").string(frame.title);
  json.key("height").number(std::lround(frame.height));
  json.key("homeFocus").number(frame.home_focus);
  json.key("moveFocusTo").number(frame.move_focus_to);
  if (frame.caret) json.key("caret").numbers({frame.caret->row, frame.caret->column});
  if (frame.scroll_to) json.key("scrollTo").number(std::lround(*frame.scroll_to));
  json.optional("announcement", frame.announcement);
  json.flag("dark", ui.theme().dark);
  json.key("colours").text += '[';
  for (const ui::Colour colour : {ui.theme().page, ui.theme().surface, ui.theme().text, ui.theme().muted})
    json.string(css(colour));
  json.close(']');
  json.key("nodes").text += '[';
  for (const ui::Node& node : frame.nodes) write_node(json, node);
  json.close(']');
  json.close('}');
  json.text.pop_back();
  return std::move(json.text);
}

}  // namespace uncover::platform
