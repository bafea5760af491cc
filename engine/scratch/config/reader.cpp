#include "scratch/config/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr int max_notes = 100;
constexpr int max_number_digits = 100;
constexpr std::size_t max_name_characters = 100;
/// Longer words get no suggestion, which bounds the work of finding one.
constexpr std::size_t longest_misspelling = 24;

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Whether `word` is `snake`, or its camelCase spelling.
bool spells(std::string_view word, std::string_view snake) {
  std::string camel;
  for (std::size_t at = 0; at < snake.size(); ++at) {
    camel += snake[at] == '_' ? static_cast<char>(snake[++at] - 'a' + 'A') : snake[at];
  }
  return word == snake || word == camel;
}

/// Levenshtein's distance, ignoring case.
std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  for (std::size_t length = 0; length < row.size(); ++length) row[length] = length;
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(other[at - 1]) ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

std::optional<std::string_view> nearest(std::string_view word, std::span<const std::string_view> known) {
  if (word.size() > longest_misspelling) return std::nullopt;
  std::optional<std::string_view> best;
  std::size_t least = word.size() < 3 ? 1 : 2 + word.size() / 4;
  for (const std::string_view candidate : known) {
    if (candidate.size() > longest_misspelling) continue;
    std::size_t distance = edit_distance(word, candidate);
    // Part of a name, such as "multiplier" or "bonus", is a near miss too.
    if (word.size() > 3 && candidate.contains(word)) distance = std::min<std::size_t>(distance, 2);
    if (distance >= least) continue;
    least = distance;
    best = candidate;
  }
  return best;
}

std::string listed(std::span<const std::string_view> words) {
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) text += index + 1 == words.size() ? " or " : ", ";
    text += in_quotes(words[index]);
  }
  return text;
}

std::string_view name_of(Json::Type type) {
  constexpr std::array<std::string_view, 6> names{"null", "true or false", "a number", "text", "a list", "an object"};
  return names[static_cast<std::size_t>(type)];
}

std::string shown(const Json& value) {
  if (value.type == Json::Type::boolean) return value.text;
  if (value.type == Json::Type::string) return "the text " + in_quotes(value.text);
  return std::string(name_of(value.type));
}

bool is_plain(std::string_view key) {
  return !key.empty() && key.size() <= max_name_characters && std::ranges::all_of(key, [](char byte) {
    return (lower(byte) >= 'a' && lower(byte) <= 'z') || is_digit(byte) || byte == '_';
  });
}

/// The path of the value, or of the key, that starts at `offset`.
std::string path_to(const Json& root, std::uint32_t offset) {
  std::string path;
  for (const Json* parent = &root;;) {
    const auto after = std::ranges::upper_bound(parent->children, offset, {}, &Json::key_offset);
    if (after == parent->children.begin()) return path;
    const Json& child = *(after - 1);
    if (parent->type == Json::Type::array) {
      path += fmt::format("[{}]", &child - parent->children.data());
    } else if (is_plain(child.key)) {
      path += (path.empty() ? "" : ".") + child.key;
    } else {
      path += fmt::format("[{}]", in_quotes(child.key));
    }
    parent = &child;
  }
}

}  // namespace

const Json* Fields::find(std::string_view key) const {
  const auto found = members.find(key);
  return found == members.end() ? nullptr : found->second;
}

void Reader::note(Severity severity, std::uint32_t offset, std::string message) {
  if (++counts_[static_cast<int>(severity)] > max_notes) return;
  notes_.insert(std::ranges::upper_bound(notes_, offset, {}, &Note::offset), {severity, offset, std::move(message)});
}

std::vector<Diagnostic> Reader::diagnostics() const {
  std::vector<Diagnostic> all;
  std::string_view rest = text_;
  int line = 1;
  int column = 1;
  for (const Note& entry : notes_) {
    while (text_.size() - rest.size() < entry.offset) {
      const bool ends_line = take_character(rest) == '\n';
      line += ends_line ? 1 : 0;
      column = ends_line ? 1 : column + 1;
    }
    all.push_back({entry.severity, line, column, path_to(root_, entry.offset), entry.message});
  }
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const int hidden = counts_[static_cast<int>(severity)] - max_notes;
    if (hidden <= 0) continue;
    const std::string more = counted(hidden, severity == Severity::error ? "more error" : "more warning");
    all.push_back({.severity = severity, .message = fmt::format("And {}.", more)});
  }
  return all;
}

bool Reader::is(const Json* value, Json::Type type) {
  if (value == nullptr) return false;
  if (value->type != type) error(*value, fmt::format("This must be {}, not {}.", name_of(type), shown(*value)));
  return value->type == type;
}

Fields Reader::fields(const Json* value, std::initializer_list<std::string_view> keys) {
  if (!is(value, Json::Type::object)) return {};
  Fields found{.object = value};
  for (const Json& member : value->children) {
    const auto* key = std::ranges::find_if(keys, [&](std::string_view known) { return spells(member.key, known); });
    if (key != keys.end()) {
      if (found.members.try_emplace(*key, &member).second) continue;
      error_at_key(member, fmt::format("Duplicate key {}.", in_quotes(member.key)));
    } else if (const auto meant = errors() < max_notes ? nearest(member.key, keys) : std::nullopt) {
      found.misspelt.push_back(*meant);
      error_at_key(member, fmt::format("Unknown key {}. Did you mean {}?", in_quotes(member.key), in_quotes(*meant)));
    } else {
      error_at_key(member, fmt::format("Unknown key {}. Expected {}.", in_quotes(member.key), listed(keys)));
    }
  }
  return found;
}

const Json* Reader::require(const Fields& fields, std::string_view key) {
  const Json* value = fields.find(key);
  if (value == nullptr && fields.object != nullptr && std::ranges::count(fields.misspelt, key) == 0) {
    error(*fields.object, fmt::format("The key {} is missing.", in_quotes(key)));
  }
  return value;
}

std::vector<const Json*> Reader::named(const Json* value, int most, std::string_view plural) {
  if (!is(value, Json::Type::object)) return {};
  if (std::ssize(value->children) > most) {
    error(*value, fmt::format("There are {} {}, above the limit of {}.", with_commas(std::ssize(value->children)),
                              plural, with_commas(most)));
    return {};
  }
  std::map<std::string_view, const Json*> seen;
  std::vector<const Json*> members;
  for (const Json& member : value->children) {
    if (!seen.try_emplace(member.key, &member).second) {
      error_at_key(member, fmt::format("Duplicate key {}.", in_quotes(member.key)));
      continue;
    }
    if (const std::size_t length = count_characters(member.key); length == 0 || length > max_name_characters) {
      error_at_key(member, fmt::format("A name has 1 to {} characters, not {}.", max_name_characters, length));
    }
    members.push_back(&member);
  }
  return members;
}

std::span<const Json> Reader::list(const Json* value) {
  if (!is(value, Json::Type::array)) return {};
  return value->children;
}

std::optional<Decimal> Reader::number(const Json* value) {
  if (!is(value, Json::Type::number)) return std::nullopt;
  const auto parsed = parse_decimal("The number", value->text, max_number_digits);
  if (parsed && parsed->units >= 0) return *parsed;
  error(*value,
        parsed ? fmt::format("This must not be negative, but is {}.", parsed->amount().text) : parsed.error().message);
  return std::nullopt;
}

std::optional<int> Reader::whole_number(const Json* value, int least, int most) {
  const auto parsed = number(value);
  if (!parsed) return std::nullopt;
  if (parsed->scale == 0 && parsed->units >= least && parsed->units <= most) {
    return static_cast<int>(parsed->units.small());
  }
  error(*value, fmt::format("This must be a whole number from {} to {}, not {}.", least, with_commas(most),
                            parsed->amount().text));
  return std::nullopt;
}

std::optional<int> Reader::choice(const Json* value, std::span<const std::string_view> choices) {
  if (!is(value, Json::Type::string)) return std::nullopt;
  for (int index = 0; index < std::ssize(choices); ++index) {
    if (spells(value->text, choices[index])) return index;
  }
  error(*value, fmt::format("This must be {}, not {}.{}", listed(choices), in_quotes(value->text),
                            suggest(value->text, choices)));
  return std::nullopt;
}

const Json* Reader::parameter(const Fields& fields, std::initializer_list<std::string_view> keys,
                              std::string_view needed, std::string_view owner) {
  for (const std::string_view key : keys) {
    const Json* unused = key == needed ? nullptr : fields.find(key);
    if (unused != nullptr) warn(*unused, fmt::format("This has no effect on {}.", in_quotes(owner)));
  }
  return needed.empty() ? nullptr : require(fields, needed);
}

std::string Reader::suggest(std::string_view word, std::span<const std::string_view> known) const {
  const auto meant = errors() < max_notes ? nearest(word, known) : std::nullopt;
  return meant ? fmt::format(" Did you mean {}?", in_quotes(*meant)) : "";
}

std::string describe(const Diagnostic& diagnostic) {
  std::string text = diagnostic.line > 0 ? fmt::format("{}:{}: ", diagnostic.line, diagnostic.column) : "";
  text += diagnostic.severity == Severity::error ? "error: " : "warning: ";
  if (!diagnostic.path.empty()) text += diagnostic.path + ": ";
  return text + diagnostic.message;
}

}  // namespace uncover::scratch
