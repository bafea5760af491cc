#include "app/boards/list_visit.hpp"

#include <algorithm>

#include "records/query/csv.hpp"
#include "records/text/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {

void ListVisit::set(const std::string& parameter, const std::string& value) {
  const int matches_before = page().matches;
  services.router.rename(services.router.route().with(parameter, value).with("page", ""));
  if (page().matches != matches_before) services.notices.announce(count_text());
}

void ListVisit::go_to_page(int page) {
  services.router.go(services.router.route().with("page", page == 0 ? "" : std::to_string(page + 1)));
}

records::Order ListVisit::order() const {
  const auto found = std::ranges::find(order_names, services.router.route().parameter("sort"));
  return static_cast<records::Order>(found == order_names.end() ? 0 : found - order_names.begin());
}

std::string ListVisit::date_error(const std::string& parameter) const {
  const std::string typed = services.router.route().parameter(parameter);
  if (typed.empty()) return {};
  if (!records::parse_day(typed))
    return tr("{typed} is not a date like 2026-03-09.", {{"typed", in_quotes(trim(typed))}});
  const auto from = local_midnight("from", 0);
  return parameter == "to" && from && *local_midnight("to", 0) < *from ? tr("This is before the first date.") : "";
}

std::optional<std::int64_t> ListVisit::local_midnight(const std::string& parameter, int days_later) const {
  const auto day = records::parse_day(services.router.route().parameter(parameter));
  if (!day) return std::nullopt;
  const std::int64_t utc = (*day + days_later) * records::ms_per_day;
  // Asked twice, because the offset at that midnight can differ from the one at midnight UTC.
  const std::int64_t estimate = utc - services.host.utc_offset(utc) * records::ms_per_minute;
  return utc - services.host.utc_offset(estimate) * records::ms_per_minute;
}

records::BoardQuery ListVisit::query() const {
  const Route& route = services.router.route();
  records::BoardQuery query{.text = route.parameter("q"), .order = order(), .page_size = 20};
  query.created_from = local_midnight("from", 0).value_or(query.created_from);
  query.created_before = local_midnight("to", 1).value_or(query.created_before);
  query.page = static_cast<int>(parse_whole_number("", route.parameter("page"), 1, max_cells).value_or(1)) - 1;
  return query;
}

const records::BoardPage& ListVisit::page() {
  if (const records::BoardQuery wanted = query(); wanted != query_ || revision_ != services.library().revision()) {
    page_ = records::search(services.library(), wanted);
    query_ = wanted;
    revision_ = services.library().revision();
  }
  return page_;
}

std::string ListVisit::count_text() {
  return page().matches > 0 ? tr_n("{count} board", "{count} boards", page().matches) : tr("No boards");
}

void ListVisit::export_csv() const {
  services.exporter.offer_file("uncover-boards.csv", bytes_of(records::boards_csv(services.library(), query())));
}

}  // namespace uncover::app
