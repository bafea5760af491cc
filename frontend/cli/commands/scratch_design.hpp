// What `scratch tune` and `scratch report` do once their config is read.
#pragma once

#include "command.hpp"
#include "uncover/scratch.hpp"

namespace uncover::cli {

Outcome print_tuned(const scratch::Config& config, const scratch::Terms& terms, const Arguments& arguments,
                    Console& console);
Outcome print_report(const scratch::Config& config, scratch::MissRule miss, const Arguments& arguments,
                     Console& console);

}  // namespace uncover::cli
