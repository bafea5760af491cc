// Finds the mines for a game that is placed at its first click.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

class Dealer {
 public:
  /// Gets the mines both packed, for the record, and unpacked, for play.
  using Dealt = std::function<void(records::StoredLayout, const SharedLayout&)>;

  Dealer(Services services, Dealt dealt, std::function<void()> failed)
      : services_(services), job_(services.host), dealt_(std::move(dealt)), failed_(std::move(failed)) {}

  void deal(BoardSpec spec, Cell start, bool no_guess);
  /// The same board and start as the last time.
  void deal_again(bool no_guess);
  void cancel();

  /// When the deal that is going on began, on the host's clock.
  const std::optional<double>& dealing_since() const { return since_; }
  double progress() const { return job_.progress(); }
  /// Why the last deal found no board, if it did not.
  const std::optional<Error>& failure() const { return failure_; }

 private:
  void unpack(records::StoredLayout placed);

  Services services_;
  Job job_;
  Lifetime unpacking_;
  Dealt dealt_;
  std::function<void()> failed_;
  BoardSpec spec_;
  Cell start_;
  std::optional<double> since_;
  std::optional<Error> failure_;
};

}  // namespace uncover::app
