#include "formats/bm_url.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/digits.hpp"
#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// b is 1, 2 or 3 for these.
constexpr std::array levels{beginner.size, intermediate.size, expert.size};

/// Programs differ in whether they pad a width and a height to equally many digits. Unless that reading fits the number
/// of `mine_digits`, the one that does is meant.
Result<Size> size_of(std::string_view code, std::size_t mine_digits) {
  constexpr std::size_t longest_code = 18;
  if (code.size() == 1 && code >= "1" && code <= "3") return levels[code.front() - '1'];
  if (code.size() < 2 || code.size() > longest_code) {
    return fail("b must be 1, 2, 3, or a width and a height, not " + in_quotes(code) + ".");
  }
  const auto cut_at = [&](std::size_t at) { return parse_size(code.substr(0, at), code.substr(at)); };
  std::vector<Size> fitting;
  for (std::size_t at = 1; at < code.size(); ++at) {
    const auto size = cut_at(at);
    if (!size || digits_for(static_cast<std::size_t>(size->cells()), Base::base32) != mine_digits) continue;
    if (2 * at == code.size()) return size;
    fitting.push_back(*size);
  }
  if (fitting.empty()) return cut_at(code.size() / 2);
  if (fitting.size() == 1) return fitting.front();
  return fail(
      fmt::format("b={} could be {}×{} or {}×{}. Pad the width and the height with zeros to equally many digits.", code,
                  fitting[0].width, fitting[0].height, fitting[1].width, fitting[1].height));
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

bool is_bm_url(std::string_view word) { return parameter(word, "b").has_value(); }

Result<Boards> read_bm_url(std::string_view word) {
  const auto digits = parameter(word, "m");
  const auto size = size_of(*parameter(word, "b"), digits.value_or("").size());
  if (!size) return std::unexpected(size.error());
  if (!digits) return fail("The address has a size (b=) but no mines (m=).");
  auto bits = mine_bits_from_digits(*size, *digits, Base::base32);
  if (!bits) return std::unexpected(bits.error());
  auto layout = layout_from_mine_bits(*size, std::move(*bits), std::nullopt);
  if (!layout) return std::unexpected(layout.error());
  return just(Contents{.format = Format::bm_url, .layout = std::move(*layout)});
}

Result<std::string> write_bm_url(const Layout& layout, const Extras&) {
  return "?b=" + code_of(layout.size()) + "&m=" + mines_as_digits(layout, Base::base32);
}

}  // namespace uncover::formats
