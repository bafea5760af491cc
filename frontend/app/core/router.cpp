#include "app/core/router.hpp"

namespace uncover::app {

void Router::set_off(Route route, bool returning) {
  destination_ = std::move(route);
  returning_ = returning;
  setting_off_(*destination_);
}

void Router::go(Route route) {
  host_.show_route(route.fragment(), /*replace=*/route == destination_.value_or(route_));
  set_off(std::move(route), /*returning=*/false);
}

void Router::redirect(Route route) {
  host_.show_route(route.fragment(), /*replace=*/true);
  set_off(std::move(route), /*returning=*/false);
}

void Router::return_to(Route route) {
  host_.show_route(route.fragment(), /*replace=*/true);
  set_off(std::move(route), /*returning=*/true);
}

void Router::rename(Route route) {
  if (destination_ || route == route_) return;
  route_ = std::move(route);
  host_.show_route(route_.fragment(), /*replace=*/true);
  host_.redraw();
}

}  // namespace uncover::app
