#pragma once

#include <span>
#include <vector>

namespace uncover::solver {

/// A list whose room is made beforehand, so that adding to it needs no branch. On positions as small as Expert's,
/// branches that cannot be predicted are most of the cost of counting.
template <typename Item>
class Pile {
 public:
  /// Empties it, and makes room for `most` items.
  void reset(std::size_t most) {
    if (items_.size() <= most) items_.resize(most + 1);
    size_ = 0;
  }
  void add_if(bool wanted, const Item& item) {
    items_[size_] = item;
    size_ += wanted ? 1 : 0;
  }
  void add(const Item& item) { add_if(true, item); }
  template <typename Wanted>
  void keep(Wanted wanted) {
    const std::span<const Item> old = *this;
    size_ = 0;
    for (const Item& item : old) add_if(wanted(item), item);
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  Item* begin() { return items_.data(); }
  Item* end() { return items_.data() + size_; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return items_.data() + size_; }

 private:
  std::vector<Item> items_;
  std::size_t size_ = 0;
};

}  // namespace uncover::solver
