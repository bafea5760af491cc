#pragma once

#include "app/core/visit.hpp"
#include "app/jobs/jobs.hpp"

namespace uncover::app {

/// Checks the card in a link, puts it on the player's shelf unless it is there already, and goes on to it.
class LinkedCardVisit : public Visit {
 public:
  LinkedCardVisit(Services shared, std::string_view payload);

 private:
  Job job_{services.host};
};

}  // namespace uncover::app
