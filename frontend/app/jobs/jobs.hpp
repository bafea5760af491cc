#pragma once

#include <optional>

#include "app/base/lifetime.hpp"

namespace uncover::app {

/// Does the work that a Job asked the host for. Called in the worker, or on a thread.
Bytes run_job(ByteView request, const Progress& progress);
/// Whether the work only makes a board. The page has a small worker for that, which a first game does not wait long
/// for.
bool is_dealing_job(ByteView request);
Bytes run_dealing_job(ByteView request, const Progress& progress);

/// Work for this thread. Each call does a few milliseconds of it and updates the progress; the last gives the answer.
template <typename Answer>
using Slices = std::function<std::optional<Answer>(double& progress)>;

/// At most one running request. Starting another, or this object's end, cancels it.
class Job {
 public:
  explicit Job(Host& host, Urgency urgency = Urgency::awaited) : host_(host), urgency_(urgency), next_slice_(host) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// For the types of requests.hpp. One that runs in slices, and needs only one, is answered before this returns.
  template <typename Request>
  void start(const Request& request, std::function<void(Result<typename Request::Answer>)> done);
  void cancel();

  bool running() const { return id_.has_value() || slicing_; }
  /// From 0 to 1.
  double progress() const { return progress_; }

 private:
  template <typename Answer>
  void run_slice(std::shared_ptr<Slices<Answer>> slices, std::function<void(Result<Answer>)> done);
  void send(Bytes request, std::function<void(Result<Bytes>)> done);
  /// A job in the background shows nowhere.
  void redraw() const;

  Host& host_;
  Urgency urgency_;
  std::optional<int> id_;
  Timer next_slice_;
  bool slicing_ = false;
  double progress_ = 0;
};

}  // namespace uncover::app
