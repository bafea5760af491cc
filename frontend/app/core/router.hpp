// A handler that asks for another route is still running, inside the visit that it would end. So the address changes at
// once, and the route is only `destination` until the program takes it up: as soon as the handler has returned.
#pragma once

#include <optional>

#include "app/core/route.hpp"

namespace uncover::app {

class Router {
 public:
  /// `setting_off` is called with each new destination.
  Router(Host& host, std::function<void(const Route&)> setting_off)
      : host_(host), setting_off_(std::move(setting_off)) {}

  /// That of the visit that is open.
  const Route& route() const { return route_; }
  const std::optional<Route>& destination() const { return destination_; }
  /// Whether the player came back to this route, and so expects it as they left it.
  bool returning() const { return returning_; }

  /// Whether the address begins with "embed/": a game alone, for another page's frame. Later routes keep that.
  bool embedded() const { return embedded_; }

  void go(Route route);
  /// Like `go`, but Back skips the screen that is left.
  void redirect(Route route);
  /// Like `redirect`, to where the player was before.
  void return_to(Route route);
  /// The platform says that the address changed, as by Back.
  void address_changed(std::string_view fragment);
  /// Gives the visit a new address, unless the player is leaving it.
  void rename(Route route);
  /// Makes the destination the route.
  void arrive() { route_ = *std::exchange(destination_, std::nullopt); }

 private:
  void show(const Route& route, bool replace);
  void set_off(Route route, bool returning);

  Host& host_;
  std::function<void(const Route&)> setting_off_;
  Route route_;
  std::optional<Route> destination_;
  bool returning_ = false;
  bool embedded_ = false;
};

}  // namespace uncover::app
