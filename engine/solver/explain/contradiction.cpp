// The fewest numbers that cannot all be right. Take any set of numbers that fit together and can take no more: every
// contradiction holds one of those left out. So the search collects such sets of suspects, and tries the fewest numbers
// that include one from each. Either those contradict each other, or they grow into a set that yields new suspects.
#include <algorithm>

#include "solver/count/analysis.hpp"
#include "solver/guess_wording.hpp"

namespace uncover {
namespace solver {
namespace {

/// For dropping needless numbers, and as much again for finding a smaller set.
constexpr std::int64_t contradiction_budget = 3'000'000;

using Spots = std::vector<Spot>;

class ContradictionSearch {
 public:
  ContradictionSearch(const Position& position, const Knowledge& given, AnalysisOptions options)
      : position_(position), blank_(position.spec), tried_(position.spec) {
    given.for_each_spot([&](Spot spot) {
      if (given.state(spot) == State::open) blank_.learn({spot, false});
      if (options.trust_flags && face(spot) == Face::flag) blank_.learn({spot, true});
      if (given.is_clue(spot)) clues_.push_back(spot);
    });
  }

  Contradiction run() {
    with_total_ = fit(clues_);
    Spots numbers = without_needless(clues_);
    work_limit_ = work() + contradiction_budget;
    if (auto fewer = fewer_than(std::ssize(numbers))) numbers = std::move(*fewer);
    std::ranges::sort(numbers);
    Contradiction found = with_total_ ? against_total(numbers) : Contradiction{.shown = position_.spec.mines};
    for (const Spot spot : numbers) found.numbers.push_back(blank_.cell(spot));
    return found;
  }

 private:
  Face face(Spot spot) const { return position_.faces[position_.spec.size.index(blank_.cell(spot))]; }
  std::int64_t work() const { return counter_.work() + steps_; }
  bool spent() const { return work() > work_limit_; }

  void suppose_only(std::span<const Spot> numbers) {
    tried_ = blank_;
    for (const Spot spot : numbers) tried_.open(spot, number_of(face(spot)));
    tried_.deduce_from_pairs();
    steps_ += std::ssize(numbers) + tried_.spots() / 16;
  }

  /// Whether the numbers could all be right, as far as the counter's budget shows.
  bool fit(std::span<const Spot> numbers) {
    suppose_only(numbers);
    if (with_total_) return settle(tried_, counter_).has_value();
    tried_.suppose_mines_left(0);
    return counter_.survey(tried_) != Outcome::impossible;
  }

  Spots without_needless(Spots kept) {
    if (!fit({})) return {};
    for (auto run = std::ssize(kept); run > 1;) {
      run = (run + 1) / 2;
      for (auto end = std::ssize(kept); end > 0 && !spent(); end -= run) {
        Spots fewer = kept;
        fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(end - run, 0), fewer.begin() + end);
        if (!fit(fewer)) kept = std::move(fewer);
      }
    }
    return kept;
  }

  /// Adds to `fitting` as many of `more` as fit, and the others to `suspects`.
  void grow(Spots& fitting, std::span<const Spot> more, Spots& suspects) {
    if (more.empty() || spent()) return;
    fitting.insert(fitting.end(), more.begin(), more.end());
    if (fit(fitting)) return;
    fitting.resize(fitting.size() - more.size());
    if (more.size() == 1) return suspects.push_back(more[0]);
    grow(fitting, more.first(more.size() / 2), suspects);
    grow(fitting, more.subspan(more.size() / 2), suspects);
  }

  /// Whether `chosen` can be made to include one of each set of suspects, without passing `most` numbers.
  bool cover(Spots& chosen, std::ptrdiff_t most) {
    steps_ += std::ssize(suspects_);
    const auto missed = std::ranges::find_if(
        suspects_, [&](const Spots& some) { return std::ranges::find_first_of(some, chosen) == some.end(); });
    if (missed == suspects_.end()) return true;
    if (std::ssize(chosen) == most || spent()) return false;
    for (const Spot spot : *missed) {
      chosen.push_back(spot);
      if (cover(chosen, most)) return true;
      chosen.pop_back();
    }
    return false;
  }

  std::optional<Spots> fewer_than(std::ptrdiff_t known) {
    for (std::ptrdiff_t size = 0; size < known && !spent();) {
      Spots chosen;
      if (!cover(chosen, size)) {
        ++size;
        continue;
      }
      if (!fit(chosen)) return chosen;
      Spots others = clues_;
      std::erase_if(others, [&](Spot spot) { return std::ranges::find(chosen, spot) != chosen.end(); });
      Spots suspects;
      grow(chosen, others, suspects);
      // Small sets first, as they branch least.
      suspects_.insert(std::ranges::upper_bound(suspects_, suspects.size(), {}, &Spots::size), std::move(suspects));
    }
    return std::nullopt;
  }

  Contradiction against_total(std::span<const Spot> numbers) {
    const int total = position_.spec.mines;
    suppose_only(numbers);
    int least = total - tried_.mines_left();
    int most = least + tried_.unknown_cells();
    tried_.suppose_mines_left(0);
    if (counter_.count(tried_) != Outcome::over_budget) {
      const auto [fewest, fullest] = counter_.frontier_mines();
      least += fewest;
      most -= static_cast<int>(counter_.frontier().cells().size()) - fullest;
    }
    if (total < least) return {.reason = ContradictionReason::too_few_mines, .shown = total, .bound = least};
    if (total > most) return {.reason = ContradictionReason::too_many_mines, .shown = total, .bound = most};
    return {.reason = ContradictionReason::wrong_total, .shown = total};
  }

  const Position& position_;
  /// The position with its open cells known to be safe, but no number seen.
  Knowledge blank_;
  Knowledge tried_;
  Counter counter_;
  Spots clues_;
  std::vector<Spots> suspects_;
  bool with_total_ = false;
  std::int64_t steps_ = 0;
  std::int64_t work_limit_ = contradiction_budget;
};

std::optional<Contradiction> wrong_by_itself(const Position& position, const Knowledge& given) {
  for (int index = 0; const Face face : position.faces) {
    const Cell cell = position.spec.size.cell(index++);
    if (!is_number(face)) continue;
    const int need = given.need(given.spot(cell));
    const int room = count(given.unknown_around(given.spot(cell)));
    const int shown = number_of(face);
    if (need < 0) return Contradiction{ContradictionReason::too_many_flags, {cell}, shown, shown - need};
    if (need > room) return Contradiction{ContradictionReason::too_few_cells, {cell}, shown, shown - need + room};
  }
  return std::nullopt;
}

}  // namespace
}  // namespace solver

Result<std::optional<Contradiction>> find_contradiction(const Position& position, AnalysisOptions options) {
  using namespace solver;
  const auto given = Knowledge::of(position, options);
  if (!given) return std::unexpected(given.error());
  if (Settled::of(position, options)) return std::nullopt;
  std::optional<Contradiction> found = wrong_by_itself(position, *given);
  if (!found) found = ContradictionSearch(position, *given, options).run();
  found->text = contradiction_text(*found, Catalogue());
  return found;
}

}  // namespace uncover
