#include "solver/play/player.hpp"

#include <algorithm>

#include "support/errors.hpp"

namespace uncover {
namespace solver {
namespace {

constexpr std::int64_t play_budget = 50'000'000;

}  // namespace

Player::Player(BoardSpec spec) : knowledge_(spec), squares_(static_cast<std::size_t>(knowledge_.spots())) {}

void Player::take(const Layout& layout) {
  const Size size = layout.size();
  for (int row = 0; row < size.height; ++row) {
    std::copy_n(&layout.squares()[size.index({row, 0})], size.width, &squares_[knowledge_.spot({row, 0})]);
  }
}

void Player::begin(const Layout& layout) {
  take(layout);
  restart();
}

void Player::resume(const Layout& layout, std::span<const Face> faces) {
  take(layout);
  knowledge_.see(faces, Knowledge::Obvious::known);
  hardest_ = StepKind::one_number;
}

void Player::restart() {
  knowledge_.reset();
  hardest_ = StepKind::one_number;
}

bool Player::reveal(Spot spot) {
  if (is_mine(spot)) return false;
  knowledge_.open(spot, squares_[spot].neighbours());
  return true;
}

void Player::play_singles() {
  for (bool opened = true; opened;) {
    knowledge_.deduce_from_singles();
    opened = false;
    while (const auto spot = knowledge_.take_safe()) opened = reveal(*spot);
  }
}

bool Player::deduce_further(StepKind limit) {
  if (limit >= StepKind::two_numbers && knowledge_.deduce_from_a_pair()) {
    hardest_ = std::max(hardest_, StepKind::two_numbers);
    return true;
  }
  return limit >= StepKind::several_numbers && !deduce_by_counting(limit);
}

std::optional<Fairness> Player::deduce_by_counting(StepKind limit) {
  const Outcome surveyed = counter_.survey(knowledge_);
  if (counter_.teach(knowledge_)) {
    hardest_ = std::max(hardest_, StepKind::several_numbers);
    return std::nullopt;
  }
  if (limit < StepKind::mine_count || surveyed != Outcome::counted || counter_.weigh(knowledge_) != Outcome::counted) {
    return Fairness::too_hard_to_tell;
  }
  if (!counter_.teach(knowledge_)) return Fairness::needs_guess;
  hardest_ = StepKind::mine_count;
  return std::nullopt;
}

void Player::play_up_to(StepKind limit) {
  play_singles();
  while (!knowledge_.cleared() && deduce_further(limit)) play_singles();
}

std::optional<Fairness> Player::play(const Progress& progress) {
  const std::int64_t work_limit = counter_.work() + play_budget;
  for (play_simple_steps(); !knowledge_.cleared(); play_simple_steps()) {
    const double unknown_share = static_cast<double>(knowledge_.unknown_cells()) / knowledge_.spec().size.cells();
    if (progress && !progress(1 - unknown_share)) return std::nullopt;
    if (counter_.work() > work_limit) return Fairness::too_hard_to_tell;
    if (const std::optional<Fairness> stuck = deduce_by_counting(StepKind::mine_count)) return stuck;
  }
  return Fairness::no_guess;
}

std::optional<Grade> Player::grade(const Layout& layout, Cell start, const Progress& progress) {
  begin(layout);
  reveal(knowledge_.spot(start));
  const auto fairness = play(progress);
  if (!fairness) return std::nullopt;
  return Grade{*fairness, hardest_};
}

void Player::flip_mine(Spot spot) {
  const bool mine = !is_mine(spot);
  squares_[spot] = Square(mine, squares_[spot].neighbours());
  knowledge_.for_each_neighbour(spot, [&](Spot other) {
    if (knowledge_.state(other) == State::outside) return;
    squares_[other] = Square(is_mine(other), squares_[other].neighbours() + (mine ? 1 : -1));
  });
  knowledge_.note_change({spot, mine}, squares_[spot].neighbours());
}

}  // namespace solver

Result<Grade> grade(const Layout& layout, const Progress& progress) {
  if (auto checked = check_solvable_size(layout.size()); !checked) return std::unexpected(checked.error());
  const auto start = layout.start_or_default();
  if (!start) return fail(ErrorCode::nothing_to_solve);
  const auto graded = solver::Player(layout.spec()).grade(layout, *start, progress);
  if (!graded) return fail(ErrorCode::cancelled);
  return *graded;
}

}  // namespace uncover
