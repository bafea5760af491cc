// A target for the tuner, as people write it. `what` names the option in an error.
#pragma once

#include "uncover/scratch_design.hpp"

namespace uncover::answers {

/// "0.95" or "95%".
Result<double> parse_share(std::string_view what, std::string_view written);
/// "weights" or "weight:NAME", and likewise for the others.
Result<scratch::Lock> parse_lock(std::string_view what, const scratch::PayTable& table, std::string_view text);

/// Refuses a target that it cannot meet, and says what stands in the way.
Result<scratch::Tuned> tune_to(const scratch::Config& config, const scratch::Target& target,
                               const Progress& progress = {});

}  // namespace uncover::answers
