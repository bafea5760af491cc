// A worker's module: the long work, and none of the interface. It loads after the first screen.
#include <emscripten.h>

#include "app/jobs/jobs.hpp"
#include "platform/web/bridge/shell.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE void run_job() {
  namespace shell = uncover::platform::shell;
  constexpr auto run = UNCOVER_DEALER ? uncover::app::run_dealing_job : uncover::app::run_job;
  const uncover::Bytes answer = run(shell::take_result(), [](double share) {
    shell::call("jobProgress", {}, {share});
    return true;
  });
  shell::call("jobDone", {}, {}, answer);
}
