// Counts the cards on which nothing wins: the ways to divide the cells among the symbols so that each holds a losing
// set. That is a subset convolution, done as in Björklund, Husfeldt, Kaski and Koivisto's "Fourier meets Möbius":
// 2^cells products of polynomials for each symbol, not 3^cells steps. It runs modulo a few primes, in machine words,
// and the Chinese remainder theorem gives the whole number.
#include <algorithm>
#include <array>
#include <bit>

#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

/// Primes lie between 2^27 and 2^28, so 64 bits hold the sum of a polynomial product's terms.
constexpr int prime_bits = 28;

std::uint32_t prime_below(std::uint32_t number) {
  for (--number;; --number) {
    std::uint32_t divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) ++divisor;
    if (divisor * divisor > number) return number;
  }
}

/// By Fermat's little theorem.
std::int64_t inverse(std::int64_t value, std::int64_t prime) {
  std::int64_t result = 1;
  for (std::int64_t exponent = prime - 2; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * value % prime;
    value = value * value % prime;
  }
  return result;
}

/// For each set of cells, a polynomial. Its term of degree k counts the ways for the symbols so far to hold k cells in
/// all from that set, where two may hold the same cell.
class Convolution {
 public:
  Convolution(int cells, std::uint32_t prime) : cells_(cells), prime_(prime), product_(1U << cells, Polynomial{1}) {}

  /// Adds a symbol that may hold the sets of up to `most` cells for which `allowed(mask)` is true.
  template <typename Allowed>
  void add_symbol(const std::vector<Integer>& cell_weights, int most, Allowed allowed) {
    const std::vector<std::uint32_t> ways = ways_to_hold(cell_weights);
    const int terms = most + 1;
    std::vector<std::uint32_t> factors(ways.size() * terms);
    for (Mask mask = 0; mask < ways.size(); ++mask) {
      if (allowed(mask)) factors[mask * terms + std::popcount(mask)] = ways[mask];
    }
    sum_over_subsets(factors, terms);
    for (Mask mask = 0; mask < ways.size(); ++mask) multiply(product_[mask], &factors[mask * terms], most);
    degree_ = std::min(cells_, degree_ + most);
  }

  /// Inclusion and exclusion keep the ways that cover every cell. With as many held as there are, none is held twice.
  std::int64_t partitions() const {
    std::int64_t sum = 0;
    for (Mask mask = 0; mask < product_.size(); ++mask) {
      const std::uint32_t term = product_[mask][cells_];
      sum += (cells_ - std::popcount(mask)) % 2 == 0 ? term : prime_ - term;
    }
    return sum % prime_;
  }

 private:
  using Polynomial = std::array<std::uint32_t, max_tabled_cells + 1>;

  std::vector<std::uint32_t> ways_to_hold(const std::vector<Integer>& cell_weights) const {
    std::vector<std::uint32_t> ways(product_.size(), 1);
    for (int cell = 0; cell < cells_; ++cell) {
      const auto weight = static_cast<std::uint64_t>((cell_weights[cell] % prime_).small());
      for (Mask lower = 0; lower < 1U << cell; ++lower) ways[lower | 1U << cell] = ways[lower] * weight % prime_;
    }
    return ways;
  }

  void sum_over_subsets(std::vector<std::uint32_t>& values, std::size_t terms) const {
    const std::uint32_t prime = prime_;
    for (std::size_t half = terms; half < values.size(); half *= 2) {
      for (std::size_t block = 0; block < values.size(); block += 2 * half) {
        for (std::size_t at = block; at < block + half; ++at) {
          const std::uint32_t sum = values[at] + values[at + half];
          values[at + half] = sum >= prime ? sum - prime : sum;
        }
      }
    }
  }

  void multiply(Polynomial& product, const std::uint32_t* factor, int most) const {
    for (int degree = std::min(cells_, degree_ + most); degree >= 0; --degree) {
      std::uint64_t sum = 0;
      for (int held = std::max(0, degree - degree_); held <= std::min(degree, most); ++held) {
        sum += std::uint64_t{product[degree - held]} * factor[held];
      }
      product[degree] = sum % prime_;
    }
  }

  int cells_;
  std::uint32_t prime_;
  int degree_ = 0;
  std::vector<Polynomial> product_;
};

std::optional<std::int64_t> count_modulo(const Model& model, const SubsetTable& table, int covered, std::uint32_t prime,
                                         std::int64_t symbol_steps, Budget& budget) {
  Convolution convolution(model.cells(), prime);
  std::vector<Integer> weights(model.cells());
  if (covered > 0) {
    for (int cell = 0; cell < model.cells(); ++cell) weights[cell] = model.weights_at(cell).total;
    convolution.add_symbol(weights, covered, [&](Mask mask) { return std::popcount(mask) == covered; });
  }
  for (const int symbol : model.playing_symbols) {
    if (!budget.spend(symbol_steps)) return std::nullopt;
    for (int cell = 0; cell < model.cells(); ++cell) weights[cell] = model.weights_at(cell).of(symbol);
    const std::vector<std::uint32_t>& verdict_of = table.of(model, symbol);
    convolution.add_symbol(weights, table.largest_loss, [&](Mask mask) { return verdict_of[mask] == 0; });
  }
  return convolution.partitions();
}

std::optional<Integer> count_covering(const Model& model, const SubsetTable& table, int covered, Budget& budget) {
  const int cells = model.cells();
  const std::int64_t symbols = std::ssize(model.playing_symbols);
  if (symbols * table.largest_loss < cells - covered) return 0;

  const Integer most = ways_to_fill(model) * binomial(cells, covered);
  const std::int64_t symbol_steps = 500 + (std::int64_t{cells * (table.largest_loss + 4) / 8} << cells);
  if (!budget.affords(symbol_steps * symbols * (most.bits() / prime_bits + 1))) return std::nullopt;

  Integer count;
  Integer modulus = 1;
  for (std::uint32_t prime = 1U << prime_bits; modulus <= most; modulus = modulus * prime) {
    prime = prime_below(prime);
    const auto remainder = count_modulo(model, table, covered, prime, symbol_steps, budget);
    if (!remainder) return std::nullopt;
    const std::int64_t gap = *remainder + prime - (count % prime).small();
    count.add_product(modulus, gap * inverse((modulus % prime).small(), prime) % prime);
  }
  return count;
}

}  // namespace

std::optional<std::vector<Integer>> count_losses_by_subsets(const Model& model, Budget& budget) {
  if (!can_table(model) || !budget.spend(0)) return std::nullopt;
  const SubsetTable table = make_subset_table(model);
  std::vector<Integer> losses;
  for (const Weights::Entry& count : model.count_weights.entries) {
    const auto found = count_covering(model, table, count.choice, budget);
    if (!found) return std::nullopt;
    losses.push_back(*found);
  }
  return losses;
}

}  // namespace uncover::scratch
