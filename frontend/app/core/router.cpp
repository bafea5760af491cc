#include "app/core/router.hpp"

namespace uncover::app {

namespace {

constexpr std::string_view embed_prefix = "#/embed";

}  // namespace

void Router::address_changed(std::string_view fragment) {
  embedded_ = fragment.substr(0, fragment.find_first_of("/?", 2)) == embed_prefix;
  set_off(Route::parse(fragment.substr(embedded_ ? embed_prefix.size() : 0)), /*returning=*/true);
}

void Router::show(const Route& route, bool replace) {
  if (!embedded_) return host_.show_route(route.fragment(), replace);
  // A frame's history is the outer page's too.
  host_.show_route(std::string(embed_prefix) + route.fragment().substr(1), /*replace=*/true);
}

void Router::set_off(Route route, bool returning) {
  destination_ = std::move(route);
  returning_ = returning;
  setting_off_(*destination_);
}

void Router::go(Route route) {
  show(route, /*replace=*/route == destination_.value_or(route_));
  set_off(std::move(route), /*returning=*/false);
}

void Router::redirect(Route route) {
  show(route, /*replace=*/true);
  set_off(std::move(route), /*returning=*/false);
}

void Router::return_to(Route route) {
  show(route, /*replace=*/true);
  set_off(std::move(route), /*returning=*/true);
}

void Router::rename(Route route) {
  if (destination_ || route == route_) return;
  route_ = std::move(route);
  show(route_, /*replace=*/true);
  host_.redraw();
}

}  // namespace uncover::app
