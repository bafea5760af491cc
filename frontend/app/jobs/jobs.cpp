#include "app/jobs/jobs.hpp"

#include <array>
#include <boost/mp11/algorithm.hpp>
#include <new>
#include <utility>

#include "app/jobs/analysis_requests.hpp"
#include "app/jobs/judge_request.hpp"
#include "app/jobs/replay_requests.hpp"
#include "app/jobs/requests.hpp"
#include "app/jobs/scratch_requests.hpp"
#include "app/jobs/teaching_requests.hpp"
#include "app/jobs/wire.hpp"
#include "base/text.hpp"

namespace uncover::app {
namespace {

namespace mp = boost::mp11;

using Requests =
    mp::mp_list<GenerateRequest, DailyRequest, GradeRequest, HintRequest, OddsRequest, ReviewRequest, ReadRequest,
                WriteRequest, ConfigRequest, CardRequest, CardOddsRequest, LooksRequest, OddsByBetRequest, TuneRequest,
                ReportRequest, SurveyRequest, CellStudyRequest, DeepGuessRequest, JudgeRequest, QuestionRequest,
                VetRequest, CourseRequest, PatternPuzzleRequest, MistakePuzzleRequest, SharedPuzzleRequest,
                ReplaysRequest, RecordingRequest, MeasuresRequest, ZiniRequest, SightRequest, WriteReplayRequest>;

using DealingRequests = mp::mp_take_c<Requests, 2>;
static_assert(std::same_as<DealingRequests, mp::mp_list<GenerateRequest, DailyRequest>>);

constexpr const char* no_memory = tr_later("This device does not have enough memory for that.");

template <typename Request>
Bytes run(ByteReader& in, const Progress& progress) {
  ByteWriter out;
  try {
    wire::write(out, wire::read<Request>(in).run(progress));
  } catch (const std::bad_alloc&) {
    out = {};
    wire::write(out, Result<typename Request::Answer>(fail(no_memory)));
  }
  return out.take();
}

template <typename... Request>
Bytes run_one_of(mp::mp_list<Request...> /*kinds*/, ByteView request, const Progress& progress) {
  constexpr std::array runners{run<Request>...};
  ByteReader in(request);
  return runners.at(in.number())(in, progress);
}

}  // namespace

Bytes run_job(ByteView request, const Progress& progress) { return run_one_of(Requests{}, request, progress); }

bool is_dealing_job(ByteView request) { return ByteReader(request).number() < mp::mp_size<DealingRequests>::value; }

Bytes run_dealing_job(ByteView request, const Progress& progress) {
  return run_one_of(DealingRequests{}, request, progress);
}

template <typename Request>
void Job::start(const Request& request, std::function<void(Result<typename Request::Answer>)> done) {
  cancel();
  if constexpr (requires { request.in_slices(); }) {
    if (auto slices = request.in_slices()) {
      return run_slice(std::make_shared<decltype(slices)>(std::move(slices)), std::move(done));
    }
  }
  ByteWriter out;
  out.number(mp::mp_find<Requests, Request>::value);
  wire::write(out, request);
  send(out.take(), [done = std::move(done)](const Result<Bytes>& answer) {
    if (!answer) return done(std::unexpected(answer.error()));
    ByteReader in(*answer);
    auto outcome = wire::read<Result<typename Request::Answer>>(in);
    // The worker does not know the player's language.
    if (!outcome && outcome.error().message == no_memory) outcome = fail(tr(no_memory));
    done(std::move(outcome));
  });
}

template <typename Answer>
void Job::run_slice(std::shared_ptr<Slices<Answer>> slices, std::function<void(Result<Answer>)> done) {
  // It stays false if the slice runs out of memory.
  slicing_ = false;
  std::optional<Answer> answer = (*slices)(progress_);
  host_.redraw();
  if (answer) return done(std::move(*answer));
  slicing_ = true;
  next_slice_.start(0, [this, slices = std::move(slices), done = std::move(done)] { run_slice(slices, done); });
}

void Job::send(Bytes request, std::function<void(Result<Bytes>)> done) {
  progress_ = 0;
  const auto on_progress = [this](double share) {
    progress_ = share;
    redraw();
  };
  auto on_done = [this, done = std::move(done)](Result<Bytes> answer) {
    id_.reset();
    redraw();
    done(std::move(answer));
  };
  id_ = host_.start_job(std::move(request), {on_progress, std::move(on_done), urgency_});
  redraw();
}

void Job::redraw() const {
  if (urgency_ == Urgency::awaited) host_.redraw();
}

void Job::cancel() {
  next_slice_.stop();
  slicing_ = false;
  if (id_) host_.cancel_job(*std::exchange(id_, std::nullopt));
}

template <typename Request>
using Done = std::function<void(Result<typename Request::Answer>)>;

template void Job::start(const GenerateRequest&, Done<GenerateRequest>);
template void Job::start(const DailyRequest&, Done<DailyRequest>);
template void Job::start(const GradeRequest&, Done<GradeRequest>);
template void Job::start(const HintRequest&, Done<HintRequest>);
template void Job::start(const OddsRequest&, Done<OddsRequest>);
template void Job::start(const ReviewRequest&, Done<ReviewRequest>);
template void Job::start(const JudgeRequest&, Done<JudgeRequest>);
template void Job::start(const ReadRequest&, Done<ReadRequest>);
template void Job::start(const WriteRequest&, Done<WriteRequest>);
template void Job::start(const SurveyRequest&, Done<SurveyRequest>);
template void Job::start(const CellStudyRequest&, Done<CellStudyRequest>);
template void Job::start(const DeepGuessRequest&, Done<DeepGuessRequest>);
template void Job::start(const QuestionRequest&, Done<QuestionRequest>);
template void Job::start(const VetRequest&, Done<VetRequest>);
template void Job::start(const CourseRequest&, Done<CourseRequest>);
template void Job::start(const PatternPuzzleRequest&, Done<PatternPuzzleRequest>);
template void Job::start(const MistakePuzzleRequest&, Done<MistakePuzzleRequest>);
template void Job::start(const SharedPuzzleRequest&, Done<SharedPuzzleRequest>);
template void Job::start(const ReplaysRequest&, Done<ReplaysRequest>);
template void Job::start(const RecordingRequest&, Done<RecordingRequest>);
template void Job::start(const MeasuresRequest&, Done<MeasuresRequest>);
template void Job::start(const ZiniRequest&, Done<ZiniRequest>);
template void Job::start(const SightRequest&, Done<SightRequest>);
template void Job::start(const WriteReplayRequest&, Done<WriteReplayRequest>);
template void Job::start(const ConfigRequest&, Done<ConfigRequest>);
template void Job::start(const CardRequest&, Done<CardRequest>);
template void Job::start(const CardOddsRequest&, Done<CardOddsRequest>);
template void Job::start(const LooksRequest&, Done<LooksRequest>);
template void Job::start(const OddsByBetRequest&, Done<OddsByBetRequest>);
template void Job::start(const TuneRequest&, Done<TuneRequest>);
template void Job::start(const ReportRequest&, Done<ReportRequest>);

}  // namespace uncover::app
