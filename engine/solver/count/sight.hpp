// What a whole position shows, worked out on a byte for each spot in loops that vectorise. That is many times faster
// than telling `Knowledge` of each cell.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "solver/count/knowledge.hpp"

namespace uncover::solver {

class Sight {
 public:
  /// Each holds a byte for each spot.
  enum Plane : std::uint8_t {
    // 1 for yes.
    board,
    open,
    covered,
    unknown,
    mine,
    full,       ///< A number that touches just so many covered cells.
    unsettled,  ///< A number with an unknown neighbour, or a need.
    // Numbers.
    shown,
    unknown_around,
    need,
    state,
    plane_count
  };

  /// Takes only the shape of its spots from `knowledge`.
  Sight(const Knowledge& knowledge, std::span<const Face> faces, Knowledge::Obvious obvious);

  const std::uint8_t* operator[](Plane plane) const { return bytes_.data() + plane * plane_size_; }
  /// Of a plane of yes and no.
  int total(Plane plane) const;
  /// Of a plane of yes and no: the eight spots from `first`, as a bit each.
  Around bits(Plane plane, Spot first) const {
    // The product shifts each byte's lowest bit into the highest byte.
    constexpr std::uint64_t gather = 0x0102'0408'1020'4080;
    std::uint64_t word = 0;
    std::memcpy(&word, (*this)[plane] + first, sizeof word);
    return static_cast<Around>(word * gather >> 56);
  }

 private:
  template <typename Rule>
  void fill(Plane plane, Rule rule);

  Spot first_;
  Spot end_;
  std::size_t plane_size_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace uncover::solver
