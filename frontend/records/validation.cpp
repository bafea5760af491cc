#include "records/validation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::records {
namespace {

bool is_control(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F; }

Result<std::string> check_line(std::string_view what, std::string_view text, std::size_t most_characters) {
  if (const std::size_t length = count_characters(text); length > most_characters) {
    return fail(fmt::format("{} has {}; the limit is {}.", what,
                            counted(static_cast<std::int64_t>(length), "character"), most_characters));
  }
  if (std::ranges::any_of(text, is_control)) return fail(fmt::format("{} must not hold tabs or line breaks.", what));
  return std::string(text);
}

}  // namespace

Result<std::string> check_name(std::string_view typed) {
  if (trim(typed).empty()) return fail("Give the board a name.");
  return check_line("The name", trim(typed), most_name_characters);
}

Result<std::string> check_email(std::string_view typed) {
  const std::string_view email = trim(typed);
  if (email.empty()) return fail("Enter an email address, such as name@example.com.");
  const std::size_t at = email.find('@');
  const std::string_view domain = at == std::string_view::npos ? "" : email.substr(at + 1);
  const bool good_domain = domain.contains('.') && !domain.starts_with('.') && !domain.ends_with('.') &&
                           !domain.contains("..") && !domain.contains('@');
  if (at == 0 || !good_domain || email.contains(' ')) {
    return fail(fmt::format("{} is not an email address like name@example.com.", in_quotes(email)));
  }
  return check_line("The email", email, most_email_characters);
}

std::string usable_name(std::string_view text, std::string_view fallback) {
  std::string name;
  for (std::size_t taken = 0; taken < most_name_characters && !text.empty(); ++taken) {
    append_utf8(name, take_character(text));
  }
  std::ranges::replace_if(name, is_control, ' ');
  return std::string(trim(name).empty() ? fallback : trim(name));
}

std::expected<BoardSpec, SpecFields> check_spec(const SpecFields& typed, Purpose purpose) {
  const bool playing = purpose == Purpose::playing;
  const int least_side = playing ? 2 : 1;
  const auto width = parse_whole_number("Width", typed.width, least_side, max_cells / least_side);
  const auto height = parse_whole_number("Height", typed.height, least_side, max_cells / least_side);
  const Size size{static_cast<int>(width.value_or(1)), static_cast<int>(height.value_or(1))};
  const Result<void> fits = check(size);
  const bool sized = width && height && fits;
  const auto mines =
      parse_whole_number("Mines", typed.mines, 0, (sized ? size.cells() : max_cells) - (playing ? 1 : 0));
  if (sized && mines) return BoardSpec{size, static_cast<int>(*mines)};

  const auto message = [](const auto& result) { return result ? std::string() : result.error().message; };
  return std::unexpected(SpecFields{message(width), height ? message(fits) : message(height), message(mines)});
}

}  // namespace uncover::records
