#pragma once

#include <optional>

#include "app/host.hpp"

namespace uncover::app {

/// Does the work that a Job asked the host for. Called in the worker, or on a thread.
Bytes run_job(ByteView request, const Progress& progress);

/// At most one running request. Starting another, or this object's end, cancels it.
class Job {
 public:
  explicit Job(Host& host) : host_(host) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// For the types of requests.hpp. A request that knows it is short is answered before this returns.
  template <typename Request>
  void start(const Request& request, std::function<void(Result<typename Request::Answer>)> done);
  void cancel();

  bool running() const { return id_.has_value(); }
  /// From 0 to 1.
  double progress() const { return progress_; }

 private:
  void send(Bytes request, std::function<void(Result<Bytes>)> done);

  Host& host_;
  std::optional<int> id_;
  double progress_ = 0;
};

}  // namespace uncover::app
