// The parts of the scratch screens.
#pragma once

#include "app/scratch/scratch_visit.hpp"
#include "ui/cards/card_tables.hpp"
#include "ui/cards/ticket_face.hpp"

namespace uncover::ui {

/// The ticket that is being played, or the card's next one before any is bought.
class TicketOnTable {
 public:
  /// With `as_title`, the name on it is the page's title.
  TicketFace draw(Ui& ui, Graphics& graphics, Rect rect, app::ScratchVisit& visit, bool as_title);

 private:
  /// Where the keyboard acts.
  Cell cursor_;
  app::Foil untouched_;
  Size untouched_size_;
};

/// A link to each card, as a small ticket.
void card_shelf(Ui& ui, Column& column, const app::ScratchVisit& visit);

}  // namespace uncover::ui
