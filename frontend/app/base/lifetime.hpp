// Callbacks that do nothing once their owner has moved on.
#pragma once

#include <memory>
#include <utility>

#include "app/base/host.hpp"

namespace uncover::app {

class Lifetime {
 public:
  /// `call`, but silent after `renew` or this object's end.
  template <typename Call>
  auto guard(Call call) {
    return [alive = std::weak_ptr(token_), call = std::move(call)](auto&&... arguments) mutable {
      if (!alive.expired()) call(std::forward<decltype(arguments)>(arguments)...);
    };
  }
  void renew() { token_ = std::make_shared<char>(); }

 private:
  std::shared_ptr<char> token_ = std::make_shared<char>();
};

/// At most one pending call.
class Timer {
 public:
  explicit Timer(Host& host) : host_(host) {}

  void start(double milliseconds, std::function<void()> call) {
    stop();
    host_.after(milliseconds, lifetime_.guard(std::move(call)));
  }
  void stop() { lifetime_.renew(); }

 private:
  Host& host_;
  Lifetime lifetime_;
};

}  // namespace uncover::app
