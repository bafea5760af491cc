// A hash table for the inner loop of simulation, where std::unordered_map would take longer than drawing the card.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace uncover::scratch {

/// The top bits of the product depend on all of `word`.
constexpr std::uint64_t scatter(std::uint64_t word) { return word * 0x9e3779b97f4a7c15; }

/// From words other than 0, with linear probing, at most half full.
template <typename Value>
class WordMap {
 public:
  /// The value of `key`, from `make()` if it has none. The reference lasts until the next call.
  template <typename Make>
  Value& at(std::uint64_t key, Make make) {
    Slot& slot = slot_for(key);
    if (slot.key == key) [[likely]]
      return slot.value;
    return insert(key, make());
  }

  std::size_t size() const { return size_; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.key != 0) visit(slot.key, slot.value);
    }
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Value value{};
  };

  Slot& slot_for(std::uint64_t key) {
    const std::size_t last = slots_.size() - 1;
    std::size_t place = scatter(key) >> (64 - std::countr_one(last));
    while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & last;
    return slots_[place];
  }

  Value& insert(std::uint64_t key, Value value) {
    if (++size_ > slots_.size() / 2) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.key != 0) slot_for(slot.key) = slot;
      }
    }
    return (slot_for(key) = {key, std::move(value)}).value;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t size_ = 0;
};

}  // namespace uncover::scratch
