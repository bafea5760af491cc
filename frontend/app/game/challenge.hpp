// A time to beat, which travels in a link's query. Anyone can write one, so it is only ever shown, and as a claim.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

inline constexpr const char* claim_parameter = "beat";

struct Claim {
  std::int64_t time_ms = 0;
  bool assisted = false;
  bool paused = false;

  static Claim of(const records::GameSummary& won) { return {won.time_ms, won.assisted, won.paused}; }
  static std::optional<Claim> parse(std::string_view token);
  /// "assisted-paused-41250ms". The unit comes last, so that a link that was cut short is never read as a better time.
  std::string token() const;
  /// "41.250 s, with help".
  std::string text() const;

  friend bool operator==(const Claim&, const Claim&) = default;
};

/// The claim in the route, or else the one that last came with these mines. The latest are kept, for after a reload.
std::optional<Claim> take_up_claim(Services services, const records::StoredLayout& mines);

/// For a game that is yet to begin.
std::string invitation_text(const Claim& claim);
/// For one that is being played: "Beat a claimed 41.250 s".
std::string time_to_beat_text(const Claim& claim);
/// For one that is won: "3.100 s faster than the link claims."
std::string comparison_text(const Claim& claim, std::int64_t time_ms);

}  // namespace uncover::app
