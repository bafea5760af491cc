#pragma once

#include "app/jobs/scratch_requests.hpp"
#include "records/scratch_records.hpp"

namespace uncover::app {

std::string result_text(const records::Ticket& ticket);
/// Each line of the sum behind the result.
std::vector<std::string> sum_lines(const records::Ticket& ticket, const PlayedCard& played);

}  // namespace uncover::app
