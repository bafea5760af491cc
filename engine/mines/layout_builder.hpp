#pragma once

#include "uncover/layout.hpp"

namespace uncover {

/// Layout::from_bitmap a few rows at a time, so that a huge board need not stall its caller.
class LayoutBuilder {
 public:
  /// `bitmap` must outlive the builder.
  static Result<LayoutBuilder> begin(Size size, std::span<const std::uint8_t> bitmap, std::optional<Cell> start);

  /// Counts about so many more cells, and returns whether all are done.
  bool advance(int cells);
  Layout finish() &&;

 private:
  LayoutBuilder() = default;

  std::span<const std::uint8_t> bitmap_;
  Layout layout_;
};

}  // namespace uncover
