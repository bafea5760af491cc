#include "app/core/language_choice.hpp"

#include "base/text.hpp"

namespace uncover::app {

LanguageChoice::LanguageChoice(Host& host, Settings& settings, Notices& notices, std::function<void()> settled)
    : host_(host), settings_(settings), notices_(notices), settled_(std::move(settled)) {
  // Storage that is slow or silent must not keep every screen waiting.
  constexpr double patience_ms = 500;
  patience_.start(asked_ != nullptr ? 0 : patience_ms, [this] { follow(); });
}

const Language* LanguageChoice::chosen() const {
  return asked_ != nullptr ? asked_ : find_language(settings_.text(setting::language));
}

void LanguageChoice::choose(const Language* language) {
  if (std::exchange(asked_, nullptr) != nullptr) host_.drop_asked_language();
  settings_.set_text(setting::language, language != nullptr ? language->tag : "");
  // Choosing again tries again.
  wanted_ = nullptr;
  follow();
}

void LanguageChoice::follow() {
  const Language* own = chosen();
  const Language* language = own != nullptr ? own : system_ != nullptr ? system_ : &english();
  if (std::exchange(wanted_, language) == language) return;
  if (language == &english()) return speak(english(), Catalogue());
  host_.read_asset(language->file(), loading_.guard([this, language](const Result<Bytes>& file) {
    if (language == wanted_)
      speak(*language, file.and_then([&](ByteView bytes) { return read_catalogue(*language, bytes); }));
  }));
}

void LanguageChoice::speak(const Language& language, Result<Catalogue> catalogue) {
  if (catalogue) {
    set_language(std::move(*catalogue));
    host_.language_changed(language.tag);
  } else {
    if (!is_settled_) host_.language_changed(english().tag);
    notices_.error({tr("{name}: {value}", {{"name", language.name}, {"value", worded(catalogue.error())}})});
  }
  host_.redraw();
  if (!std::exchange(is_settled_, true)) settled_();
}

}  // namespace uncover::app
