// Picks by weight for a whole batch of cards at once.
#pragma once

#include <array>
#include <vector>

#include "scratch/numbers/integer.hpp"
#include "support/random.hpp"

namespace uncover::scratch {

inline constexpr int batch_cards = 192;

/// One byte of each card of a batch.
struct Plane {
  using Lanes = std::int8_t __attribute__((vector_size(16)));
  static constexpr int vectors = batch_cards / sizeof(Lanes);

  std::array<Lanes, vectors> lanes{};

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(lanes.data()); }
};

/// Chances are held to 62 bits, but the leading bits of a draw nearly always settle it, by a look-up. Where the choices
/// are few, one draw picks for two cards.
class Wheel {
 public:
  /// Picks places in `weights`, which are at most 255 and not all zero.
  explicit Wheel(const std::vector<Integer>& weights);
  void spin(Plane& picks, Random& random) const { by_pairs_ ? spin_by<2>(picks, random) : spin_by<1>(picks, random); }

 private:
  static constexpr int guide_bits = 12;

  template <int Cards>
  void spin_by(Plane& picks, Random& source) const;

  bool by_pairs_;
  /// For each result, its picks as a byte each, and where its share of the draws ends.
  std::vector<std::uint16_t> results_;
  std::vector<std::uint64_t> ends_;
  /// The result that each run of leading bits leads to, or else `unsettled` and the first that it may.
  std::array<std::uint16_t, 1 << guide_bits> guide_{};
};

}  // namespace uncover::scratch
