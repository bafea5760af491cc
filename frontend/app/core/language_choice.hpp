// Which language is spoken: the one that the address asks for, else the setting, else the system's.
#pragma once

#include "app/base/lifetime.hpp"
#include "app/core/notices.hpp"
#include "app/core/settings.hpp"
#include "base/languages.hpp"

namespace uncover::app {

class LanguageChoice {
 public:
  /// `settled` is called once, when the first language is there or has failed to come.
  LanguageChoice(Host& host, Settings& settings, Notices& notices, std::function<void()> settled);

  /// Until then, no words should be made that last longer than a frame.
  bool is_settled() const { return is_settled_; }
  /// Null stands for the system's.
  const Language* chosen() const;
  void choose(const Language* language);
  /// Call when the settings have been read, or may have changed.
  void follow();

 private:
  void speak(const Language& language, Result<Catalogue> catalogue);

  Host& host_;
  Settings& settings_;
  Notices& notices_;
  std::function<void()> settled_;
  bool is_settled_ = false;
  const Language* asked_ = find_language(host_.asked_language());
  const Language* system_ = find_language(host_.system_languages());
  /// The one that is spoken, or on its way, or that failed to come.
  const Language* wanted_ = nullptr;
  Timer patience_{host_};
  Lifetime loading_;
};

}  // namespace uncover::app
