#include "app/core/route.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "app/text/validation.hpp"

namespace uncover::app {
namespace {

constexpr std::array<std::string_view, std::to_underlying(Page::unknown) + 1> page_names{
    "",         "boards",  "board",   "new",   "play",    "game",     "daily",   "calendar",
    "review",   "replays", "replay",  "watch", "stats",   "settings", "help",    "s",
    "position", "analyze", "scratch", "card",  "storage", "learn",    "puzzles", "unknown"};

constexpr std::array<std::pair<std::string_view, BoardSpec>, 3> levels{
    {{"beginner", beginner}, {"intermediate", intermediate}, {"expert", expert}}};

/// Takes what comes before the first `separator` off `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const unsigned char byte : text) {
    const bool plain =
        byte < 0x80 && (std::isalnum(byte) != 0 || std::string_view("-._~").contains(static_cast<char>(byte)));
    escaped += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

std::string unescape(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escaped = text.size() >= 3 && text[0] == '%' &&
                         std::from_chars(&text[1], text.data() + 3, byte, 16).ptr == text.data() + 3;
    plain += escaped ? static_cast<char>(byte) : text[0];
    text.remove_prefix(escaped ? 3 : 1);
  }
  return plain;
}

}  // namespace

Route Route::parse(std::string_view fragment) {
  if (fragment.starts_with('#')) fragment.remove_prefix(1);
  if (fragment.starts_with('/')) fragment.remove_prefix(1);
  std::string_view path = take_until(fragment, '?');
  const auto name = std::ranges::find(page_names, take_until(path, '/'));
  Route route{name == page_names.end() ? Page::unknown : static_cast<Page>(name - page_names.begin()),
              std::string(path)};
  while (!fragment.empty()) {
    std::string_view parameter = take_until(fragment, '&');
    const std::string key = unescape(take_until(parameter, '='));
    route.query[key] = unescape(parameter);
  }
  return route;
}

Route Route::to(Page page, Id id) { return {page, records::to_hex(id)}; }

Route Route::to_new_game(BoardSpec spec) {
  for (const auto& [name, level] : levels) {
    if (level == spec) return {Page::new_game, std::string(name)};
  }
  return {Page::new_game, fmt::format("{}x{}x{}", spec.size.width, spec.size.height, spec.mines)};
}

std::string Route::fragment() const {
  std::string text =
      fmt::format("#/{}{}{}", page_names[std::to_underlying(page)], argument.empty() ? "" : "/", argument);
  char separator = '?';
  for (const auto& [name, value] : query) {
    text += fmt::format("{}{}={}", std::exchange(separator, '&'), escape(name), escape(value));
  }
  return text;
}

Id Route::id() const { return records::parse_id(argument).value_or(0); }

Result<BoardSpec> Route::spec() const {
  for (const auto& [name, level] : levels) {
    if (name == argument) return level;
  }
  std::string_view rest = argument;
  const SpecFields typed{std::string(take_until(rest, 'x')), std::string(take_until(rest, 'x')), std::string(rest)};
  const auto checked = check_spec(typed, Purpose::playing);
  if (checked) return *checked;
  const auto& [width, height, mines] = checked.error();
  return fail(!width.empty() ? width : !height.empty() ? height : mines);
}

bool Route::shows_a_game() const {
  if (page == Page::shared) return query.contains("play");
  return page == Page::game || page == Page::new_game || page == Page::play_board || page == Page::daily;
}

std::string Route::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string() : found->second;
}

int Route::number(const std::string& name) const {
  const std::string digits = parameter(name);
  int value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::max(value, 0);
}

Route Route::with(const std::string& name, const std::string& value) const {
  Route changed = *this;
  changed.query[name] = value;
  if (value.empty()) changed.query.erase(name);
  return changed;
}

}  // namespace uncover::app
