// The list of all boards. Its whole state is in the route, so Back and reload keep a search.
#pragma once

#include <array>

#include "app/core/visit.hpp"
#include "records/query/search.hpp"

namespace uncover::app {

class ListVisit : public Visit {
 public:
  /// The values of the `sort` parameter, in the order of records::Order.
  static constexpr std::array<const char*, 4> order_names{"", "oldest", "name", "largest"};

  /// `last_list` is kept at this visit's route.
  ListVisit(Services shared, Route& last_list) : Visit(shared), last_list_(last_list) {}

  void leave() override { last_list_ = services.router.route(); }

  /// Sets `q`, `sort`, `from` or `to`, and goes back to the first page.
  void set(const std::string& parameter, const std::string& value);
  void go_to_page(int page);

  records::Order order() const;
  /// What is wrong with the date in `from` or `to`, if anything.
  std::string date_error(const std::string& parameter) const;
  const records::BoardPage& page();
  std::string count_text();
  /// Of every board that the search finds.
  void export_csv() const;

 private:
  std::optional<std::int64_t> local_midnight(const std::string& parameter, int days_later) const;
  records::BoardQuery query() const;

  Route& last_list_;
  records::BoardQuery query_;
  std::uint64_t revision_ = 0;
  records::BoardPage page_;
};

}  // namespace uncover::app
