#include "app/core/settings.hpp"

#include "support/text.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

int Settings::get(const Setting& setting) const {
  const std::string stored = text(setting.id);
  if (stored.empty()) return setting.fallback;
  return static_cast<int>(parse_whole_number("", stored, setting.least, setting.most).value_or(setting.fallback));
}

bool Settings::no_guess_on(BoardSpec spec) const {
  return on(setting::no_guess) || (no_guess() && check_playable(spec) && check_solvable_size(spec.size));
}

std::string Settings::text(Id id) const {
  const records::Record* record = store_.library().find({Kind::setting, id});
  return record != nullptr ? std::string(text_of(record->payload)) : std::string();
}

void Settings::set_text(Id id, std::string_view value) {
  if (value != text(id)) store_.put({Kind::setting, id}, bytes_of(value));
}

InputOptions Settings::input_options() const {
  return {.left_click_chords = on(setting::left_click_chords),
          .long_press_ms = get(setting::long_press_ms),
          .haptics = on(setting::haptics)};
}

}  // namespace uncover::app
