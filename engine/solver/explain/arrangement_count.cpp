// The counter's sums again, forwards only and in whole numbers of any size.
#include <cmath>
#include <map>

#include "scratch/numbers/integer.hpp"
#include "solver/count/analysis.hpp"
#include "uncover/guesses.hpp"

namespace uncover {
namespace solver {
namespace {

using scratch::Integer;
/// The ways to lay each number of mines.
using WaysByMines = std::map<int, Integer>;

constexpr std::int64_t most_work_for_every_digit = 300'000;
constexpr std::size_t digits_of_an_estimate = 12;

WaysByMines frontier_ways(const Counter& counter) {
  const Diagram& diagram = counter.diagram();
  std::vector<WaysByMines> reaching(static_cast<std::size_t>(diagram.nodes()));
  for (const auto& region : diagram.regions()) reaching[region.source][0] = 1;
  for (const auto& edge : diagram.edges()) {
    const Integer choices =
        static_cast<std::int64_t>(binomials[counter.frontier().boxes()[edge.box].cells][edge.mines]);
    for (const auto& [mines, ways] : reaching[edge.from])
      reaching[edge.to][mines + edge.mines].add_product(ways, choices);
  }
  WaysByMines all{{0, 1}};
  for (const auto& region : diagram.regions()) {
    WaysByMines joined;
    for (const auto& [mines, ways] : all) {
      for (const auto& [more, more_ways] : reaching[region.sink]) joined[mines + more].add_product(ways, more_ways);
    }
    all = std::move(joined);
  }
  return all;
}

Integer count_in_full(const Knowledge& knowledge, const Counter& counter) {
  const WaysByMines frontier = frontier_ways(counter);
  const int interior = knowledge.unknown_cells() - static_cast<int>(counter.frontier().cells().size());
  Integer total;
  Integer interior_ways = 1;
  for (int mines = 0; mines <= std::min(interior, knowledge.mines_left()); ++mines) {
    const auto rest = frontier.find(knowledge.mines_left() - mines);
    if (rest != frontier.end()) total.add_product(interior_ways, rest->second);
    interior_ways = interior_ways * (interior - mines) / (mines + 1);
  }
  return total;
}

std::string estimate_of(Wide count) {
  constexpr int bits = 53;
  int exponent = 0;
  const Integer whole = static_cast<std::int64_t>(std::ldexp(std::frexp(count.mantissa(), &exponent), bits));
  exponent += count.binary_exponent() - bits;
  std::string digits = (whole * scratch::power(2, exponent) / scratch::power(2, -exponent)).text();
  for (std::size_t place = digits_of_an_estimate; place < digits.size(); ++place) digits[place] = '0';
  return digits;
}

}  // namespace
}  // namespace solver

Result<ArrangementCount> count_arrangements(const Position& position, AnalysisOptions options) {
  using namespace solver;
  auto settled = Settled::of(position, options);
  if (!settled) return std::unexpected(settled.error());
  // Counting again leaves out the cells that the first count proved.
  Counter counter;
  if (!settled->exact || counter.count(settled->knowledge) != Outcome::counted) return ArrangementCount{.exact = false};
  if (counter.work() > most_work_for_every_digit) return ArrangementCount{estimate_of(counter.arrangements()), false};
  return ArrangementCount{count_in_full(settled->knowledge, counter).text()};
}

}  // namespace uncover
