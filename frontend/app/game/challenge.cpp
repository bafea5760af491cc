#include "app/game/challenge.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <vector>

#include "app/text/words.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {
namespace {

constexpr std::string_view assisted_word = "assisted-";
constexpr std::string_view paused_word = "paused-";
constexpr std::int64_t longest_claim_ms = 1000 * records::ms_per_day;
constexpr std::size_t claims_kept = 100;

/// Each is the id of some mines, a space and a token; the latest first.
std::vector<std::string> kept_claims(const Settings& settings) {
  const std::string text = settings.text(setting::claims);
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1)
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  return lines;
}

void keep_claim(Settings& settings, const std::string& key, const Claim& claim) {
  std::string text = key + claim.token();
  for (std::size_t count = 1; const std::string& line : kept_claims(settings)) {
    if (!line.starts_with(key) && count++ < claims_kept) text.append("\n").append(line);
  }
  settings.set_text(setting::claims, text);
}

}  // namespace

std::optional<Claim> Claim::parse(std::string_view token) {
  Claim claim{.assisted = token.starts_with(assisted_word), .paused = token.contains(paused_word)};
  const std::string_view number = token.substr(std::min(token.find_first_of("0123456789"), token.size()));
  std::from_chars(number.data(), number.data() + number.size(), claim.time_ms);
  // Nothing is read but what would be written just so.
  return claim.time_ms <= longest_claim_ms && claim.token() == token ? std::optional(claim) : std::nullopt;
}

std::string Claim::token() const {
  return std::string(assisted ? assisted_word : "").append(paused ? paused_word : "") + std::to_string(time_ms) + "ms";
}

std::string Claim::text() const {
  const Place time{"time", duration_text(time_ms)};
  if (assisted) return paused ? tr("{time}, with help and a pause", {time}) : tr("{time}, with help", {time});
  return paused ? tr("{time}, with a pause", {time}) : time.value;
}

std::optional<Claim> take_up_claim(Services services, const records::StoredLayout& mines) {
  const std::string key = records::to_hex(records::seen_key(mines).id) + ' ';
  if (const Route& route = services.router.route(); route.query.contains(claim_parameter)) {
    const std::optional<Claim> claim = Claim::parse(route.parameter(claim_parameter));
    claim ? keep_claim(services.settings, key, *claim)
          : services.notices.show({tr("The time in this link is damaged, so it is left out.")});
    return claim;
  }
  for (const std::string& line : kept_claims(services.settings)) {
    if (line.starts_with(key)) return Claim::parse(std::string_view(line).substr(key.size()));
  }
  return std::nullopt;
}

std::string invitation_text(const Claim& claim) {
  return tr("The link claims a time of {time}. Can you beat it on the same mines?", {{"time", claim.text()}});
}

std::string time_to_beat_text(const Claim& claim) { return tr("Beat a claimed {time}", {{"time", claim.text()}}); }

std::string comparison_text(const Claim& claim, std::int64_t time_ms) {
  if (time_ms == claim.time_ms) return tr("Level with the time that the link claims.");
  const Place margin{"time", duration_text(std::abs(time_ms - claim.time_ms))};
  return time_ms < claim.time_ms ? tr("{time} faster than the link claims.", {margin})
                                 : tr("{time} slower than the link claims.", {margin});
}

}  // namespace uncover::app
