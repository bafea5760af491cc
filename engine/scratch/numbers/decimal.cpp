#include "scratch/numbers/decimal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr int max_bet_digits = 1'000;
constexpr int max_amount_digits = 10'000;
/// Far beyond any limit on digits, yet safe to compute with.
constexpr std::int64_t endless_exponent = 1'000'000'000'000;

/// `digits` × 10^`exponent`, with no zero at either end of `digits`.
struct Scientific {
  bool negative = false;
  std::string digits;
  std::int64_t exponent = 0;
};

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

/// Takes a sign, if there is one, and tells whether it was a minus.
bool take_minus(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

std::optional<Scientific> scan(std::string_view text) {
  Scientific number;
  number.negative = take_minus(text);
  number.digits = take_digits(text);
  if (take(text, '.')) {
    const std::string_view fraction = take_digits(text);
    number.digits += fraction;
    number.exponent = -std::ssize(fraction);
  }
  if (take(text, 'e') || take(text, 'E')) {
    const bool negative = take_minus(text);
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return std::nullopt;
    std::int64_t exponent = 0;
    for (const char digit : digits) exponent = std::min(exponent * 10 + (digit - '0'), endless_exponent);
    number.exponent += negative ? -exponent : exponent;
  }
  if (number.digits.empty() || !text.empty()) return std::nullopt;

  number.digits.erase(0, number.digits.find_first_not_of('0'));
  if (number.digits.empty()) return Scientific{};
  for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
  return number;
}

Integer integer_of(std::string_view digits) {
  constexpr std::size_t piece_digits = 18;
  Integer value;
  for (std::size_t start = 0; start < digits.size(); start += piece_digits) {
    const std::string_view piece = digits.substr(start, piece_digits);
    std::int64_t word = 0;
    for (const char digit : piece) word = word * 10 + (digit - '0');
    value = value * power(10, static_cast<int>(piece.size())) + word;
  }
  return value;
}

/// Arithmetic may outgrow what `parse_amount` accepts, so the only limit here is on what an exponent can add.
Decimal value_of(const Amount& amount) {
  return parse_decimal("", amount.text, max_amount_digits + static_cast<int>(amount.text.size())).value_or(Decimal{});
}

Result<Amount> as_amount(const Result<Decimal>& number) {
  if (!number) return std::unexpected(number.error());
  return number->amount();
}

enum class Fault : std::uint8_t { not_a_number, too_large, too_fine };

std::expected<Decimal, Fault> read_decimal(std::string_view text, int most_digits) {
  const auto number = scan(trim(text));
  if (!number) return std::unexpected(Fault::not_a_number);
  if (-number->exponent > most_digits) return std::unexpected(Fault::too_fine);
  if (std::ssize(number->digits) + number->exponent > most_digits) return std::unexpected(Fault::too_large);
  const auto exponent = static_cast<int>(number->exponent);
  return Decimal{integer_of(number->digits) * power(10, exponent) * (number->negative ? -1 : 1),
                 std::max(0, -exponent)};
}

}  // namespace

Amount Decimal::amount() const {
  const bool negative = units < 0;
  std::string text = (negative ? 0 - units : units).text();
  const auto places = static_cast<std::size_t>(scale);
  if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
  text.insert(text.size() - places, 1, '.');
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return {negative ? "-" + text : text};
}

Decimal operator+(const Decimal& left, const Decimal& right) {
  const int scale = std::max(left.scale, right.scale);
  return {left.at_scale(scale) + right.at_scale(scale), scale};
}

Decimal operator*(const Decimal& left, const Decimal& right) {
  return {left.units * right.units, left.scale + right.scale};
}

std::strong_ordering compare(const Decimal& left, const Decimal& right) {
  const int scale = std::max(left.scale, right.scale);
  return left.at_scale(scale) <=> right.at_scale(scale);
}

Result<Decimal> parse_decimal(std::string_view what, std::string_view text, int most_digits) {
  auto number = read_decimal(text, most_digits);
  if (number) return std::move(*number);
  if (number.error() == Fault::not_a_number) {
    return fail(fmt::format("{} must be a number such as 100 or 2.5, not {}.", what, in_quotes(text)));
  }
  return fail(fmt::format("{} {} has more than the limit of {} digits {} the point.", what, in_quotes(text),
                          with_commas(most_digits), number.error() == Fault::too_fine ? "after" : "before"));
}

Result<Decimal> read_bet(std::string_view text) {
  auto bet = read_decimal(text, max_bet_digits);
  if (bet && bet->units > 0) return std::move(*bet);
  if (bet) return fail(ErrorCode::bet_not_positive, {}, text);
  if (bet.error() == Fault::not_a_number) return fail(ErrorCode::bet_not_a_number, {}, text);
  return fail(bet.error() == Fault::too_fine ? ErrorCode::bet_too_fine : ErrorCode::bet_too_large, {max_bet_digits},
              text);
}

Result<Amount> parse_amount(std::string_view text) {
  return as_amount(parse_decimal("The amount", text, max_amount_digits));
}
Result<Amount> parse_bet(std::string_view text) { return as_amount(read_bet(text)); }
Amount to_amount(std::int64_t whole) { return {std::to_string(whole)}; }

double to_double(const Amount& amount) {
  const Decimal value = value_of(amount);
  return ratio(value.units, power(10, value.scale));
}

Amount operator+(const Amount& left, const Amount& right) { return (value_of(left) + value_of(right)).amount(); }
Amount operator-(const Amount& left, const Amount& right) {
  return (value_of(left) + value_of(right) * Decimal{-1}).amount();
}
Amount operator*(const Amount& left, const Amount& right) { return (value_of(left) * value_of(right)).amount(); }
std::weak_ordering operator<=>(const Amount& left, const Amount& right) {
  return compare(value_of(left), value_of(right));
}
bool operator==(const Amount& left, const Amount& right) { return std::is_eq(left <=> right); }

}  // namespace uncover::scratch
