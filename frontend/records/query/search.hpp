#pragma once

#include "records/library.hpp"

namespace uncover::records {

enum class Order : std::uint8_t { newest, oldest, name, largest };

struct BoardQuery {
  /// Each word must be in the name or the email, ignoring case and accents.
  std::string text;
  std::int64_t created_from = 0;
  std::int64_t created_before = latest_time + 1;
  Order order = Order::newest;
  int page = 0;
  int page_size = 10;

  friend bool operator==(const BoardQuery&, const BoardQuery&) = default;
};

struct BoardPage {
  std::vector<Id> boards;
  int matches = 0;
  int page = 0;  ///< The one asked for, or the nearest that exists.
  int pages = 1;
};

BoardPage search(const Library& library, const BoardQuery& query);

}  // namespace uncover::records
