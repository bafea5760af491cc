#pragma once

#include "app/notices.hpp"
#include "app/route.hpp"
#include "app/settings.hpp"

namespace uncover::app {

/// What every feature of the program shares.
struct Services {
  Host& host;
  Store& store;
  Settings& settings;
  Notices& notices;
  Router& router;

  const records::Library& library() const { return store.library(); }
};

}  // namespace uncover::app
