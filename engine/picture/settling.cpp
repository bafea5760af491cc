#include "picture/settling.hpp"

#include <algorithm>

#include "uncover/guesses.hpp"

namespace uncover::vision {
namespace {

constexpr int most_mends = 8;
/// The rules may overturn a face that leads by no more than this.
constexpr float widest_mend = 2.5F;
/// The solver is asked at most so often.
constexpr int most_trials = 100;

class Settler {
 public:
  Settler(Size size, std::span<const Evidence> evidence)
      : size_(size), evidence_(evidence), position_{{size, 0}, {}}, marked_(evidence.size()) {
    for (const Evidence& cell : evidence) position_.faces.push_back(cell.best());
  }

  std::optional<SettledFaces> run() {
    // A person will mend a few cells, but past that it is not a reading.
    const int open = static_cast<int>(std::ranges::count_if(position_.faces, is_number));
    const int most_doubts = 2 + (open + size_.cells()) / 20;
    if (std::ranges::count_if(evidence_, &Evidence::strange) > most_doubts || open == size_.cells())
      return std::nullopt;
    for (int mends = 0;; ++mends) {
      const std::vector<Cell> numbers = clash();
      if (numbers.empty()) break;
      if (mends == most_mends || !mend(numbers)) return std::nullopt;
    }
    std::vector<DoubtfulCell> doubtful;
    for (int index = 0; index < size_.cells(); ++index) {
      if (const auto other = rival_of(index)) doubtful.push_back({size_.cell(index), *other});
    }
    if (std::ssize(doubtful) > most_doubts) return std::nullopt;
    return SettledFaces{std::move(position_.faces), std::move(doubtful)};
  }

 private:
  struct Change {
    int index;
    Face face;
    float cost;
  };

  /// Numbers that cannot all be right.
  std::vector<Cell> clash() {
    ++trials_;
    const auto found = find_contradiction(position_).value_or(std::nullopt);
    const bool of_numbers = found && (found->reason == ContradictionReason::too_few_cells ||
                                      found->reason == ContradictionReason::numbers_disagree);
    return of_numbers ? found->numbers : std::vector<Cell>();
  }

  std::vector<Cell> clash_after(int index, Face face) {
    std::swap(position_.faces[index], face);
    std::vector<Cell> numbers = clash();
    position_.faces[index] = face;
    return numbers;
  }

  /// Makes the likeliest change, to one of these numbers or a cell beside it, that ends their clash.
  bool mend(const std::vector<Cell>& numbers) {
    std::vector<Change> changes;
    for (int index = 0; index < size_.cells(); ++index) {
      const Cell cell = size_.cell(index);
      const auto is_near = [cell](Cell number) {
        return std::abs(number.row - cell.row) <= 1 && std::abs(number.column - cell.column) <= 1;
      };
      if (marked_[index] || std::ranges::none_of(numbers, is_near)) continue;
      const Face taken = position_.faces[index];
      const Face other = evidence_[index].best(taken);
      const float cost = evidence_[index][other] - evidence_[index][taken];
      if (cost <= widest_mend) changes.push_back({index, other, cost});
    }
    std::ranges::stable_sort(changes, {}, &Change::cost);
    for (const auto& [index, face, cost] : changes) {
      if (trials_ >= most_trials) break;
      const std::vector<Cell> left = clash_after(index, face);
      if (std::ranges::find_first_of(left, numbers) != left.end() || std::ranges::count(left, size_.cell(index)) > 0)
        continue;
      position_.faces[index] = face;
      return marked_[index] = true;
    }
    return false;
  }

  /// Any game opens the cells around a zero, so one beside a cover is more likely misread than true.
  bool is_unopened_zero(int index, Face face) const {
    bool beside_cover = false;
    size_.for_each_neighbour(size_.cell(index), [&](Cell cell) {
      beside_cover = beside_cover || position_.faces[size_.index(cell)] == Face::covered;
    });
    return face == Face::zero && beside_cover;
  }

  /// The face that a cell may have instead, if it is in doubt.
  std::optional<Face> rival_of(int index) {
    const Evidence& seen = evidence_[index];
    const Face taken = position_.faces[index];
    const Face other = seen.best(taken);
    if (marked_[index] || seen.strange || is_unopened_zero(index, taken)) return other;
    for (int value = 0; const float against : seen.against) {
      const auto face = static_cast<Face>(value++);
      if (face == taken || against - seen[taken] >= Evidence::clear || is_unopened_zero(index, face)) continue;
      if (trials_ >= most_trials || clash_after(index, face).empty()) return face;
    }
    return std::nullopt;
  }

  Size size_;
  std::span<const Evidence> evidence_;
  Position position_;
  /// The cells that the rules have changed.
  std::vector<bool> marked_;
  int trials_ = 0;
};

}  // namespace

std::optional<SettledFaces> settle_faces(Size size, std::span<const Evidence> evidence) {
  return Settler(size, evidence).run();
}

}  // namespace uncover::vision
