// The list of all boards. Its whole state is in the route, so Back and reload keep a search.
#pragma once

#include <array>

#include "app/services.hpp"
#include "records/search.hpp"

namespace uncover::app {

class BoardList {
 public:
  /// The values of the `sort` parameter, in the order of records::Order.
  static constexpr std::array<const char*, 4> order_names{"", "oldest", "name", "largest"};

  explicit BoardList(Services services) : services_(services) {}

  /// Sets `q`, `sort`, `from` or `to`, and goes back to the first page.
  void set(const std::string& parameter, const std::string& value);
  void go_to_page(int page);

  records::Order order() const;
  /// What is wrong with the date in `from` or `to`, if anything.
  std::string date_error(const std::string& parameter) const;
  const records::BoardPage& page();
  const records::BoardPage& recent() { return find({}); }

 private:
  std::optional<std::int64_t> local_midnight(const std::string& parameter, int days_later) const;
  const records::BoardPage& find(const records::BoardQuery& query);

  Services services_;
  records::BoardQuery query_;
  std::uint64_t revision_ = 0;
  records::BoardPage page_;
};

}  // namespace uncover::app
