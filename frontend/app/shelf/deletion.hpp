#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// Says `report`, leads to the bin, and offers to bring these back from it.
void offer_to_bring_back(Services services, std::vector<Id> ids, std::string report, std::string action_label);
/// Moves a board, a game or a card to the bin, says `report`, and offers to undo that.
void delete_with_undo(Services services, records::Key key, std::string report);

}  // namespace uncover::app
