// Deduces in rounds, each of the easiest kind that yields anything, until a target is settled. Every deduction notes
// the earlier ones it rests on, so the proof is the target's ancestry and nothing else.
#include <algorithm>
#include <utility>

#include "solver/prove/proof.hpp"

namespace uncover::solver {
namespace {

constexpr std::int64_t shortening_budget = 4'000'000;
constexpr int most_detours = 6;
constexpr int most_cells_tried = 12;

class ProofSearch {
 public:
  ProofSearch(const Knowledge& given, std::span<const Spot> targets)
      : knowledge_(given), targets_(targets), is_target_(given.spots()), reasons_(given.spots()) {
    for (const Spot spot : targets) is_target_[spot] = true;
  }

  std::vector<Deduction> run() {
    for (int detours = 0; detours <= most_detours;) {
      const std::size_t round = nodes_.size();
      knowledge_.list_clues(clues_);
      add_singles();
      if (nodes_.size() == round) add_pairs();
      const bool simple = nodes_.size() > round;
      if (!simple) {
        add_hard_deductions();
        ++detours;
      }
      const bool reached = note_best(round);
      if ((simple && reached) || !learn_round(round)) break;
    }
    std::vector<Deduction> proof;
    if (!best_) return proof;
    std::vector<int> steps = ancestry(*best_);
    std::ranges::sort(steps);
    for (const int step : steps) proof.push_back(std::move(nodes_[step].deduction));
    return proof;
  }

 private:
  struct Node {
    Deduction deduction;
    std::vector<int> rests_on;
    /// The effort of following it and all that it rests on.
    std::int64_t cost = 0;
    int visit = 0;
  };

  /// Holding n numbers in mind at once is much harder than taking them in turn.
  static std::int64_t effort(const Deduction& deduction) {
    const std::int64_t things = std::ssize(deduction.uses) + (deduction.kind == StepKind::mine_count ? 1 : 0);
    return things * things;
  }

  bool reaches_target(const Node& node) const {
    return std::ranges::any_of(node.deduction.facts, [&](Fact fact) { return is_target_[fact.spot]; });
  }

  std::vector<int> ancestry(int node) {
    ++visits_;
    std::vector<int> found{node};
    for (std::size_t next = 0; next < found.size(); ++next) {
      for (const int earlier : nodes_[found[next]].rests_on) {
        if (std::exchange(nodes_[earlier].visit, visits_) != visits_) found.push_back(earlier);
      }
    }
    return found;
  }

  /// Chooses earlier deductions that prove all of `spots`, each time the one that proves most for least.
  std::vector<int> cover(std::vector<Spot> spots) const {
    std::ranges::sort(spots);
    std::vector<bool> covered(spots.size());
    const auto place = [&](Fact fact) { return std::ranges::lower_bound(spots, fact.spot) - spots.begin(); };
    const auto is_needed = [&](Fact fact) {
      return std::ranges::binary_search(spots, fact.spot) && !covered[place(fact)];
    };
    const auto price = [&](int node) {
      return static_cast<double>(nodes_[node].cost) /
             static_cast<double>(std::ranges::count_if(nodes_[node].deduction.facts, is_needed));
    };
    std::vector<int> chosen;
    for (const Spot spot : spots) {
      if (reasons_[spot].empty() || !is_needed({spot})) continue;
      chosen.push_back(*std::ranges::min_element(reasons_[spot], {}, price));
      for (const Fact fact : nodes_[chosen.back()].deduction.facts) {
        if (is_needed(fact)) covered[place(fact)] = true;
      }
    }
    return chosen;
  }

  void add(Deduction deduction) {
    if (deduction.facts.empty()) return;
    std::vector<int> rests_on = cover(premises(deduction, knowledge_));
    nodes_.push_back({std::move(deduction), std::move(rests_on)});
    for (const int step : ancestry(static_cast<int>(nodes_.size()) - 1)) {
      nodes_.back().cost += effort(nodes_[step].deduction);
    }
  }

  void add_singles() {
    for (const Spot clue : clues_) {
      const int need = knowledge_.need(clue);
      if (need != 0 && need != count(knowledge_.unknown_around(clue))) continue;
      add(deduce(StepKind::one_number, {clue}, knowledge_, trial_));
    }
  }

  void add_pairs() {
    std::vector<Pair> pairs;
    for (const Spot clue : clues_) {
      pairs.clear();
      knowledge_.list_pairs(clue, pairs);
      for (const Pair& pair : pairs) {
        if (pair.heavy == clue) add(deduce(StepKind::two_numbers, {clue, pair.light}, knowledge_, trial_));
      }
    }
  }

  /// The clues joined to a frontier cell, nearest first.
  std::vector<Spot> clues_outwards(Spot spot) const {
    const Frontier& frontier = whole_.frontier();
    std::vector<int> order;
    std::vector<bool> listed(clues_.size());
    const auto list_clues_of = [&](int box) {
      for (const int clue : frontier.boxes()[box].clues) {
        if (!listed[clue]) order.push_back(clue);
        listed[clue] = true;
      }
    };
    list_clues_of(frontier.box_of(spot));
    for (std::size_t next = 0; next < order.size();) {
      std::ranges::for_each(frontier.clues()[order[next++]].boxes, list_clues_of);
    }
    for (int& clue : order) clue = clues_[clue];
    return order;
  }

  /// Up to `most_cells_tried` of `spots` that `whole_` has proved, one for each box.
  std::vector<Spot> sample_proved(std::span<const Spot> spots) const {
    std::vector<Spot> sample;
    const auto box_of = [&](Spot spot) { return whole_.frontier().box_of(spot); };
    for (const Spot spot : spots) {
      if (std::ssize(sample) == most_cells_tried) break;
      if (knowledge_.state(spot) != State::unknown || !whole_.is_certain(spot)) continue;
      if (std::ranges::find(sample, box_of(spot), box_of) == sample.end()) sample.push_back(spot);
    }
    return sample;
  }

  /// The cells in the regions of `spots` that are not targets. Proving one of them first may make a target easy.
  std::vector<Spot> stepping_stones(std::span<const Spot> spots) const {
    const Frontier& frontier = whole_.frontier();
    const auto region_of = [&](Spot spot) { return frontier.boxes()[frontier.box_of(spot)].region; };
    std::vector<Spot> stones;
    for (const Spot spot : frontier.cells()) {
      if (is_target_[spot] || std::ranges::find(spots, region_of(spot), region_of) == spots.end()) continue;
      stones.push_back(spot);
    }
    return stones;
  }

  void add_fewest(StepKind kind, std::span<const Spot> spots) {
    const std::size_t before = nodes_.size();
    for (const Spot spot : spots) {
      if (trial_.work() >= shortening_budget && (best_ || nodes_.size() > before)) return;
      const std::vector<Spot> clues = kind == StepKind::mine_count ? clues_ : clues_outwards(spot);
      add(deduce_from_fewest(kind, spot, clues, knowledge_, trial_, shortening_budget));
    }
  }

  void add_hard_deductions() {
    const Outcome surveyed = whole_.survey(knowledge_, clues_);
    if (const std::vector<Spot> proved = sample_proved(targets_); !proved.empty()) {
      add_fewest(StepKind::several_numbers, proved);
      add_fewest(StepKind::several_numbers, sample_proved(stepping_stones(proved)));
    } else if (surveyed == Outcome::counted && whole_.weigh(knowledge_) == Outcome::counted) {
      add_fewest(StepKind::mine_count, sample_proved(targets_));
    }
  }

  /// Returns whether the round reached a target.
  bool note_best(std::size_t round) {
    bool reached = false;
    for (std::size_t node = round; node < nodes_.size(); ++node) {
      if (!reaches_target(nodes_[node])) continue;
      reached = true;
      if (!best_ || nodes_[node].cost < nodes_[*best_].cost) best_ = static_cast<int>(node);
    }
    return reached;
  }

  /// Learns what could still lead to a cheaper proof, and returns whether there was any.
  bool learn_round(std::size_t round) {
    bool learned = false;
    for (std::size_t node = round; node < nodes_.size(); ++node) {
      if (best_ && nodes_[node].cost >= nodes_[*best_].cost) continue;
      for (const Fact fact : nodes_[node].deduction.facts) {
        reasons_[fact.spot].push_back(static_cast<int>(node));
        if (knowledge_.state(fact.spot) == State::unknown) knowledge_.learn(fact);
        learned = true;
      }
    }
    return learned;
  }

  Knowledge knowledge_;
  std::span<const Spot> targets_;
  std::vector<bool> is_target_;
  /// For each cell, the nodes that first proved it.
  std::vector<std::vector<int>> reasons_;
  std::vector<Node> nodes_;
  std::optional<int> best_;
  std::vector<Spot> clues_;
  Counter whole_;
  Counter trial_;
  int visits_ = 0;
};

}  // namespace

std::vector<Deduction> find_proof(const Knowledge& given, std::span<const Spot> targets) {
  return ProofSearch(given, targets).run();
}

}  // namespace uncover::solver
