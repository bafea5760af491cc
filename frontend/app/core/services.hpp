#pragma once

#include "app/core/dailies.hpp"
#include "app/core/exporter.hpp"
#include "app/core/language_choice.hpp"
#include "app/core/router.hpp"
#include "app/core/settings.hpp"

namespace uncover::app {

/// What every visit shares.
struct Services {
  Host& host;
  Store& store;
  Settings& settings;
  Notices& notices;
  Router& router;
  Exporter& exporter;
  Dailies& dailies;
  LanguageChoice& language;

  const records::Library& library() const { return store.library(); }
};

}  // namespace uncover::app
