// The clicks that ZiNi would make, on a board of their own.
#pragma once

#include "app/core/services.hpp"
#include "app/replay/projector.hpp"

namespace uncover::app {

class ZiniLine {
 public:
  ZiniLine(Services services, const Layout& mines, replay::Zini kind);

  /// Shows the board after so many clicks, or after all of them.
  void show(int clicks);
  /// Null once all are made, or before they have been found.
  const replay::Click* next_click() const;
  replay::Zini kind() const { return kind_; }
  const std::optional<Error>& failure() const { return failure_; }

  Projector board;

 private:
  replay::Zini kind_;
  Job job_;
  int wanted_ = 0;
  std::optional<Error> failure_;
};

}  // namespace uncover::app
