// Turns a chain of deductions into steps. The chain is worked again from the bare position, so that each sentence
// speaks only of what the earlier steps have shown.
#include "solver/prove/proof.hpp"

#include <algorithm>

#include "solver/prove/shapes.hpp"
#include "solver/wording.hpp"

namespace uncover::solver {
namespace {

constexpr std::int64_t pruning_budget = 4'000'000;

class ProofWriter {
 public:
  ProofWriter(const Position& position, const Knowledge& given, std::span<const Spot> targets)
      : position_(position), given_(given), targets_(targets), knowledge_(given) {}

  /// Drops each deduction that the rest can do without.
  void prune(std::vector<Deduction>& proof) {
    std::int64_t work = 0;
    for (auto step = std::ssize(proof) - 2; step >= 0 && work + counter_.work() < pruning_budget; --step) {
      work += given_.spots() / 4 + 8 * std::ssize(proof);
      knowledge_ = given_;
      for (const Deduction& deduction : proof) {
        if (&deduction != &proof[step]) learn(redo(deduction));
      }
      if (std::ranges::any_of(targets_, [&](Spot spot) { return knowledge_.state(spot) != State::unknown; })) {
        proof.erase(proof.begin() + step);
      }
    }
  }

  std::vector<Step> write(const std::vector<Deduction>& proof) {
    std::vector<Step> steps;
    knowledge_ = given_;
    for (const Deduction& planned : proof) {
      Deduction deduction = redo(planned);
      if (&planned == &proof.back() && deduction.kind > StepKind::two_numbers) keep_to_the_point(deduction);
      if (deduction.facts.empty()) continue;
      steps.push_back(step_of(deduction));
      learn(deduction);
    }
    return steps;
  }

 private:
  Deduction redo(const Deduction& deduction) { return deduce(deduction.kind, deduction.uses, knowledge_, counter_); }

  void learn(const Deduction& deduction) {
    for (const Fact fact : deduction.facts) knowledge_.learn(fact);
  }

  /// A hard step is easier to check if it claims only safe cells, or only mines.
  void keep_to_the_point(Deduction& deduction) const {
    const auto target = std::ranges::find_first_of(deduction.facts, targets_, {}, &Fact::spot);
    if (target == deduction.facts.end()) return;
    std::erase_if(deduction.facts, [mine = target->mine](Fact fact) { return fact.mine != mine; });
  }

  Step step_of(const Deduction& deduction) const {
    Step step{.kind = deduction.kind, .uses_mine_count = deduction.kind == StepKind::mine_count};
    for (const Spot spot : deduction.uses) step.uses.push_back(given_.cell(spot));
    for (const Fact fact : deduction.facts) (fact.mine ? step.mines : step.safe).push_back(given_.cell(fact.spot));
    if (step.kind <= StepKind::two_numbers)
      std::ranges::transform(step.uses, step.numbers.begin(), [&](Cell cell) { return number_at(cell); });
    if (step.uses_mine_count) {
      step.mines_left = knowledge_.mines_left();
      step.safe_cells_left = knowledge_.unknown_cells() - step.mines_left;
    }
    step.reason = reason_for(step);
    if (const std::optional<Shape> shape = shape_as_seen(deduction)) {
      step.pattern = shape->pattern;
      for (const Spot spot : shape->numbers) step.shape.push_back(given_.cell(spot));
    }
    for (auto* cells : {&step.uses, &step.safe, &step.mines, &step.shape}) std::ranges::sort(*cells);
    return step;
  }

  /// A player takes every obvious mine off the numbers, also one that the proof can do without.
  std::optional<Shape> shape_as_seen(const Deduction& deduction) const {
    if (deduction.kind == StepKind::one_number) return std::nullopt;
    Knowledge seen = knowledge_;
    seen.deduce_from_singles();
    const bool still_news =
        std::ranges::all_of(deduction.facts, [&](Fact fact) { return seen.state(fact.spot) == State::unknown; });
    return shape_of(deduction.kind, deduction.uses, still_news ? seen : knowledge_);
  }

  Face face_at(Cell cell) const { return position_.faces[position_.spec.size.index(cell)]; }
  StepNumber number_at(Cell cell) const {
    return {cell, number_of(face_at(cell)), knowledge_.need(knowledge_.spot(cell))};
  }

  StepReason reason_for(const Step& step) const {
    switch (step.kind) {
      case StepKind::one_number: return reason_for(step.numbers[0]);
      case StepKind::two_numbers:
        return step.mines.empty() ? StepReason::shared_cells_suffice : StepReason::shared_cells_fall_short;
      case StepKind::several_numbers: return StepReason::every_arrangement;
      case StepKind::mine_count: break;
    }
    if (step.mines_left == 0) return StepReason::no_mines_left;
    if (step.uses.empty()) return StepReason::only_mines_left;
    const auto touches_a_number = [&](Cell cell) {
      return std::ranges::any_of(step.uses,
                                 [&](Cell used) { return given_.adjacent(given_.spot(used), given_.spot(cell)); });
    };
    if (step.mines.empty() && !std::ranges::all_of(step.safe, touches_a_number))
      return StepReason::numbers_take_every_mine;
    return step.safe_cells_left < step.mines_left ? StepReason::few_safe_cells_left
                                                  : StepReason::every_arrangement_of_mines_left;
  }

  StepReason reason_for(StepNumber number) const {
    if (number.need == 0) return StepReason::has_its_mines;
    int covered = 0;
    position_.spec.size.for_each_neighbour(number.cell,
                                           [&](Cell cell) { covered += is_number(face_at(cell)) ? 0 : 1; });
    return covered == number.need && number.need == number.shown ? StepReason::needs_all_neighbours
                                                                 : StepReason::needs_all_left;
  }

  const Position& position_;
  const Knowledge& given_;
  std::span<const Spot> targets_;
  Knowledge knowledge_;
  Counter counter_;
};

/// Counting mines can take dozens of obvious steps first. They read better as one.
void merge_plain_mines(std::vector<Step>& steps) {
  constexpr int most_shown_apart = 4;
  if (steps.empty() || !steps.back().uses_mine_count) return;
  const auto end = std::ranges::find_if(
      steps, [](const Step& step) { return step.kind != StepKind::one_number || !step.safe.empty(); });
  if (end - steps.begin() <= most_shown_apart) return;
  Step& merged = steps.front();
  for (auto step = steps.begin() + 1; step != end; ++step) {
    merged.uses.push_back(step->uses[0]);
    merged.mines.insert(merged.mines.end(), step->mines.begin(), step->mines.end());
  }
  for (auto* cells : {&merged.uses, &merged.mines}) std::ranges::sort(*cells);
  merged.reason = StepReason::each_needs_all_left;
  merged.numbers = {};
  steps.erase(steps.begin() + 1, end);
}

}  // namespace

std::vector<Step> prove(const Position& position, const Knowledge& given, std::span<const Spot> targets) {
  std::vector<Deduction> proof = find_proof(given, targets);
  ProofWriter writer(position, given, targets);
  writer.prune(proof);
  std::vector<Step> steps = writer.write(proof);
  merge_plain_mines(steps);
  for (Step& step : steps) step.text = step_text(step, Catalogue());
  return steps;
}

}  // namespace uncover::solver
