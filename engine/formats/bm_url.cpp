#include "formats/bm_url.hpp"

#include <algorithm>

#include "formats/digits.hpp"
#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// b is 1, 2 or 3 for these.
constexpr std::array levels{beginner.size, intermediate.size, expert.size};

std::optional<std::string_view> parameter(std::string_view address, char name) {
  // The semicolon ends an &amp; that was copied from a page's source.
  constexpr std::string_view before_a_name = "?&;";
  for (std::size_t equals = address.find('=', 1); equals != std::string_view::npos;
       equals = address.find('=', equals + 1)) {
    if (to_lower(address[equals - 1]) != name || (equals > 1 && !before_a_name.contains(address[equals - 2]))) continue;
    const std::string_view rest = address.substr(equals + 1);
    return rest.substr(0, rest.find_first_of("&#"));
  }
  return std::nullopt;
}

Result<Size> size_of(std::string_view code) {
  if (code.size() == 1 && code >= "1" && code <= "3") return levels[code.front() - '1'];
  if (code.size() % 2 != 0) {
    return fail("b must be 1, 2, 3, or a width and a height with equally many digits, not " + in_quotes(code) + ".");
  }
  return parse_size(code.substr(0, code.size() / 2), code.substr(code.size() / 2));
}

std::string code_of(Size size) {
  const auto level = std::ranges::find(levels, size);
  if (level != levels.end()) return std::to_string(level - levels.begin() + 1);
  const std::string width = std::to_string(size.width);
  const std::string height = std::to_string(size.height);
  const std::size_t digits = std::max(width.size(), height.size());
  return std::string(digits - width.size(), '0') + width + std::string(digits - height.size(), '0') + height;
}

}  // namespace

std::optional<std::string_view> find_bm_url(std::string_view word) {
  return parameter(word, 'b') ? std::optional(word) : std::nullopt;
}

Result<Contents> read_bm_url(std::string_view address) {
  const auto size = size_of(*parameter(address, 'b'));
  if (!size) return std::unexpected(size.error());
  const auto digits = parameter(address, 'm');
  if (!digits) return fail("The address has a size (b=) but no mines (m=).");
  auto bits = mine_bits_from_digits(*size, *digits, Base::base32);
  if (!bits) return std::unexpected(bits.error());
  auto layout = layout_from_mine_bits(*size, std::move(*bits), std::nullopt);
  if (!layout) return std::unexpected(layout.error());
  return Contents{.format = Format::bm_url, .layout = std::move(*layout)};
}

std::string write_bm_url(const Layout& layout) {
  return "?b=" + code_of(layout.size()) + "&m=" + mines_as_digits(layout, Base::base32);
}

}  // namespace uncover::formats
