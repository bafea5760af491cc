// Lists whose rows lead somewhere.
#pragma once

#include "ui/kit/widgets/buttons.hpp"

namespace uncover::ui {

struct Row {
  std::string address;
  Shape icon;
  Tone tone = Tone::accent;
  std::string title;
  std::string subtitle;
  /// At the right of the title and the subtitle.
  std::string title_aside;
  std::string subtitle_aside;
  /// It reaches out past the column, so that the words line up with those around them.
  Colour ground;
  std::optional<Button> button;
};

/// As high as its subtitle needs. One that has an aside keeps to a line.
void link_row(Ui& ui, Column& column, const Row& row);

/// Some of a list's items.
struct Paging {
  /// `wanted` counts from 0, and may be past the end.
  Paging(std::size_t items, int page_size, int wanted);

  template <typename Item>
  std::span<const Item> of(const std::vector<Item>& items) const {
    return std::span(items).subspan(first, count);
  }

  int pages, page, first, count;
};
/// Previous and Next, if there is more than one page.
void pager(Ui& ui, Column& column, int page, int pages, const std::function<void(int)>& go);

}  // namespace uncover::ui
