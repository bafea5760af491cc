#pragma once

#include "records/query/measures.hpp"

namespace uncover::app {

std::string measure_name(records::Measure measure);
/// "7.250 s", "2.31" or "85%", and a dash for none. A count keeps a decimal only if it has one, as an average may.
std::string measure_text(records::Measure measure, std::optional<double> value);
/// The least difference that a chart's axis marks.
double measure_grain(records::Measure measure);

}  // namespace uncover::app
