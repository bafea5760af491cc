#include "app/boards/board_list.hpp"

#include <algorithm>

#include "records/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {

void BoardList::set(const std::string& parameter, const std::string& value) {
  services_.router.rename(services_.router.route().with(parameter, value).with("page", ""));
}

void BoardList::go_to_page(int page) {
  services_.router.go(services_.router.route().with("page", page == 0 ? "" : std::to_string(page + 1)));
}

records::Order BoardList::order() const {
  const auto found = std::ranges::find(order_names, services_.router.route().parameter("sort"));
  return static_cast<records::Order>(found == order_names.end() ? 0 : found - order_names.begin());
}

std::string BoardList::date_error(const std::string& parameter) const {
  const std::string typed = services_.router.route().parameter(parameter);
  if (typed.empty()) return {};
  if (const auto day = records::parse_day(typed); !day) return day.error().message;
  const auto from = local_midnight("from", 0);
  return parameter == "to" && from && *local_midnight("to", 0) < *from ? "This is before the first date." : "";
}

std::optional<std::int64_t> BoardList::local_midnight(const std::string& parameter, int days_later) const {
  const auto day = records::parse_day(services_.router.route().parameter(parameter));
  if (!day) return std::nullopt;
  const std::int64_t utc = (*day + days_later) * records::ms_per_day;
  // Asked twice, because the offset at that midnight can differ from the one at midnight UTC.
  const std::int64_t estimate = utc - services_.host.utc_offset(utc) * records::ms_per_minute;
  return utc - services_.host.utc_offset(estimate) * records::ms_per_minute;
}

const records::BoardPage& BoardList::page() {
  const Route& route = services_.router.route();
  records::BoardQuery query{.text = route.parameter("q"), .order = order(), .page_size = 20};
  query.created_from = local_midnight("from", 0).value_or(query.created_from);
  query.created_before = local_midnight("to", 1).value_or(query.created_before);
  query.page = static_cast<int>(parse_whole_number("", route.parameter("page"), 1, max_cells).value_or(1)) - 1;
  return find(query);
}

const records::BoardPage& BoardList::find(const records::BoardQuery& query) {
  if (query != query_ || revision_ != services_.library().revision()) {
    page_ = records::search(services_.library(), query);
    query_ = query;
    revision_ = services_.library().revision();
  }
  return page_;
}

}  // namespace uncover::app
