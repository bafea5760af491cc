#include "records/query/search.hpp"

#include <algorithm>

#include "records/text/fold.hpp"

namespace uncover::records {
namespace {

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \t\n"), text.size());
    if (end > 0) words.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

/// Takes a run of digits off the front, and returns it without its leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  return digits;
}

/// Numbers compare by their value, so "Board 2" comes before "Board 10".
std::strong_ordering compare_names(std::string_view a, std::string_view b) {
  const auto at_digit = [](std::string_view text) { return text.front() >= '0' && text.front() <= '9'; };
  while (!a.empty() && !b.empty()) {
    if (at_digit(a) && at_digit(b)) {
      const std::string_view first = take_number(a);
      const std::string_view second = take_number(b);
      if (first != second) return std::pair(first.size(), first) <=> std::pair(second.size(), second);
    } else if (a.front() == b.front()) {
      a.remove_prefix(1);
      b.remove_prefix(1);
    } else {
      break;
    }
  }
  return a <=> b;
}

bool comes_before(const Board& a, const Board& b, Order order) {
  if (order == Order::name) {
    if (const auto names = compare_names(a.folded, b.folded); std::is_neq(names)) return std::is_lt(names);
  }
  const int cells_a = a.layout.spec.size.cells();
  const int cells_b = b.layout.spec.size.cells();
  if (order == Order::largest && cells_a != cells_b) return cells_a > cells_b;
  const std::pair made_a(a.created, a.id);
  const std::pair made_b(b.created, b.id);
  return order == Order::oldest ? made_a < made_b : made_b < made_a;
}

}  // namespace

BoardPage search(const Library& library, const BoardQuery& query) {
  const std::string folded = fold(query.text);
  const std::vector<std::string_view> words = words_of(folded);
  std::vector<const Board*> matches;
  for (const auto& entry : library.boards()) {
    const Board& board = entry.second;
    if (board.created < query.created_from || board.created >= query.created_before) continue;
    if (std::ranges::all_of(words, [&](std::string_view word) { return board.folded.contains(word); })) {
      matches.push_back(&board);
    }
  }

  BoardPage page{.matches = static_cast<int>(matches.size())};
  page.pages = std::max(1, (page.matches + query.page_size - 1) / query.page_size);
  page.page = std::clamp(query.page, 0, page.pages - 1);
  const auto first = matches.begin() + page.page * query.page_size;
  const auto last = matches.begin() + std::min((page.page + 1) * query.page_size, page.matches);
  std::ranges::partial_sort(matches, last, [&](auto* a, auto* b) { return comes_before(*a, *b, query.order); });
  for (auto at = first; at != last; ++at) page.boards.push_back((*at)->id);
  return page;
}

}  // namespace uncover::records
