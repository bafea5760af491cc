#include "app/text/validation.hpp"

#include <algorithm>

#include "app/text/typed_numbers.hpp"
#include "base/text.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

bool is_control(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F; }

/// Unicode's spaces, and the characters of no width that pass for nothing.
bool is_blank(char32_t character) {
  return character == ' ' || (character >= 0x2000 && character <= 0x200F) ||
         std::u32string_view(U"\t\n\v\f\r\x85\u00A0\u00AD\u1680\u2028\u2029\u202F\u205F\u2060\u2800\u3000\u3164\uFEFF")
             .contains(character);
}

std::string_view without_blanks(std::string_view text) {
  std::size_t first = text.size();
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    if (is_blank(take_character(rest))) continue;
    first = std::min(first, at);
    end = text.size() - rest.size();
  }
  return first < end ? text.substr(first, end - first) : std::string_view();
}

/// As on either side of an address's @: words with one dot between each two.
bool is_dotted_words(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_blank(character) || character < ' ' || std::u32string_view(U"()<>[]:;@\\,\"").contains(character))
      return false;
  }
  return !text.empty() && !text.starts_with('.') && !text.ends_with('.') && !text.contains("..");
}

}  // namespace

Result<std::int64_t> whole_number(const std::string& field, std::string_view typed, std::int64_t least,
                                  std::int64_t most) {
  if (const auto number = parse_whole_number(field, plain_whole_number(typed), least, most)) return number;
  const Places places{{"field", field}, {"least", least}, {"most", most}, {"typed", in_quotes(trim(typed))}};
  return fail(trim(typed).empty() ? tr("{field} is empty: it must be a whole number from {least} to {most}.", places)
                                  : tr("{field} must be a whole number from {least} to {most}, not {typed}.", places));
}

Result<std::string> check_name(std::string_view typed, const std::string& if_empty) {
  const std::string_view name = without_blanks(typed);
  if (name.empty()) return fail(if_empty);
  if (const auto length = static_cast<std::int64_t>(count_characters(name)); length > most_name_characters) {
    return fail(tr_n("The name has {count} character; the limit is {limit}.",
                     "The name has {count} characters; the limit is {limit}.", length,
                     {{"limit", most_name_characters}}));
  }
  if (std::ranges::any_of(name, is_control)) return fail(tr("The name must not hold tabs or line breaks."));
  return std::string(name);
}

Result<std::string> check_email(std::string_view typed) {
  const std::string_view email = without_blanks(typed);
  if (email.empty()) return fail(tr("Enter an email address, such as name@example.com."));
  const std::size_t at = email.find('@');
  const std::string_view domain = at == std::string_view::npos ? "" : email.substr(at + 1);
  if (!is_dotted_words(email.substr(0, at)) || !is_dotted_words(domain) || !domain.contains('.'))
    return fail(tr("{typed} is not an email address like name@example.com.", {{"typed", in_quotes(email)}}));
  if (const auto length = static_cast<std::int64_t>(count_characters(email)); length > most_email_characters) {
    return fail(tr_n("The email has {count} character; the limit is {limit}.",
                     "The email has {count} characters; the limit is {limit}.", length,
                     {{"limit", most_email_characters}}));
  }
  return std::string(email);
}

std::string usable_name(std::string_view text, std::string_view fallback) {
  std::string name;
  for (int taken = 0; taken < most_name_characters && !text.empty(); ++taken) {
    append_utf8(name, take_character(text));
  }
  std::ranges::replace_if(name, is_control, ' ');
  return std::string(without_blanks(name).empty() ? fallback : without_blanks(name));
}

std::expected<BoardSpec, SpecFields> check_spec(const SpecFields& typed, Purpose purpose) {
  const bool playing = purpose == Purpose::playing;
  const int least_side = playing ? 2 : 1;
  const auto width = whole_number(tr("Width"), typed.width, least_side, max_cells / least_side);
  const auto height = whole_number(tr("Height"), typed.height, least_side, max_cells / least_side);
  const Size size{static_cast<int>(width.value_or(1)), static_cast<int>(height.value_or(1))};
  const Result<void> fits = check(size);
  const bool sized = width && height && fits;
  const auto mines = whole_number(tr("Mines"), typed.mines, 0, (sized ? size.cells() : max_cells) - (playing ? 1 : 0));
  if (sized && mines) return BoardSpec{size, static_cast<int>(*mines)};

  return std::unexpected(SpecFields{fault_in(width), height ? fault_in(fits) : fault_in(height), fault_in(mines)});
}

}  // namespace uncover::app
