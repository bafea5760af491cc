#include "app/text/measure_words.hpp"

#include <cmath>

#include "app/text/words.hpp"

namespace uncover::app {
namespace {

enum class Unit : std::uint8_t { duration, count, rate, share };

/// By records::Measure.
constexpr std::array<std::pair<const char*, Unit>, records::measure_count> measure_words{{
    {tr_later("Time"), Unit::duration},
    {tr_later("3BV/s"), Unit::rate},
    {tr_later("Efficiency"), Unit::share},
    {tr_later("3BV"), Unit::count},
    {tr_later("Pace"), Unit::duration},
    {tr_later("Clicks"), Unit::count},
    {tr_later("Clicks/s"), Unit::rate},
    {"RQP", Unit::rate},
    {"STNB", Unit::rate},
    {tr_later("Left clicks"), Unit::count},
    {tr_later("Right clicks"), Unit::count},
    {tr_later("Chords"), Unit::count},
    {tr_later("Effective"), Unit::count},
    {tr_later("Correctness"), Unit::share},
    {tr_later("Throughput"), Unit::rate},
    {tr_later("Openings"), Unit::count},
    {tr_later("Islands"), Unit::count},
    {"ZiNi", Unit::count},
    {tr_later("Human ZiNi"), Unit::count},
    {"ZNE", Unit::share},
    {tr_later("Path"), Unit::count},
}};

}  // namespace

std::string measure_name(records::Measure measure) { return tr(measure_words[std::to_underlying(measure)].first); }

std::string measure_text(records::Measure measure, std::optional<double> value) {
  if (!value) return "–";
  switch (measure_words[std::to_underlying(measure)].second) {
    case Unit::duration: return duration_text(std::llround(*value));
    case Unit::count: return *value == std::floor(*value) ? count_text(std::llround(*value)) : decimal_text(*value, 1);
    case Unit::rate: return decimal_text(*value, 2);
    case Unit::share: return share_text(*value, 0);
  }
  std::unreachable();
}

double measure_grain(records::Measure measure) {
  const Unit unit = measure_words[std::to_underlying(measure)].second;
  return unit == Unit::duration ? 1000 : unit == Unit::count ? 1 : 0.01;
}

}  // namespace uncover::app
