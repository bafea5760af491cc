#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace uncover::replay {

/// A set of the numbers below a bound, which gives up its least. A second level of bits says which words are in use.
class LeastFirst {
 public:
  explicit LeastFirst(int bound) : groups_(bound / (64 * 64) + 1), words_(groups_ + bound / 64 + 1) {}

  void insert(int number) {
    const auto at = static_cast<unsigned>(number);
    words_[groups_ + at / 64] |= std::uint64_t{1} << at % 64;
    words_[at / (64 * 64)] |= std::uint64_t{1} << at / 64 % 64;
  }

  std::optional<int> take() {
    for (int group = 0; group < groups_; ++group) {
      std::uint64_t& in_use = words_[group];
      if (in_use == 0) continue;
      const int index = group * 64 + std::countr_zero(in_use);
      std::uint64_t& word = words_[groups_ + index];
      const int number = index * 64 + std::countr_zero(word);
      word &= word - 1;
      if (word == 0) in_use &= in_use - 1;
      return number;
    }
    return std::nullopt;
  }

 private:
  int groups_;
  std::vector<std::uint64_t> words_;
};

}  // namespace uncover::replay
