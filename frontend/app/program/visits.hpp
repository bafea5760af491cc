#pragma once

#include "app/core/visit.hpp"

namespace uncover::app {

struct Memory;

/// A visit that stands in for one whose records have not been read, or are missing but may yet arrive.
struct WaitingVisit : Visit {
  using Visit::Visit;
};

/// The visit for the router's route. It may redirect.
std::unique_ptr<Visit> open_visit(Services services, Memory& memory);

}  // namespace uncover::app
