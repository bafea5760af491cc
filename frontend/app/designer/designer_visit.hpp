// A scratch card being written. Its errors and odds follow the text.
#pragma once

#include "app/core/visit.hpp"
#include "app/designer/card_draft.hpp"
#include "app/jobs/scratch_requests.hpp"

namespace uncover::app {

class DesignerVisit : public Visit {
 public:
  /// Opens the player's own card, or a copy of a shipped one. Unkept changes to that card, or with no id to any, stay.
  DesignerVisit(Services shared, DraftKeeper& drafts, const std::string& card_id);

  CardDraft draft;
  std::string title_error;
  std::string bets_error;
  /// Empty until the text has first been read.
  std::optional<CheckedConfig> checked;
  /// For the smallest bet, at which a flat bonus counts for most.
  CardOdds odds{services.host};

  /// Call after any edit.
  void edited();
  /// Whether there is something to go back to.
  bool can_discard() const { return draft.has_changes() && !draft.source.empty(); }
  void discard_changes();
  /// Stores the card and goes to it, if nothing is wrong.
  void keep();
  void remove();

 private:
  void check(std::function<void()> then = {});

  DraftKeeper& drafts_;
  Job job_{services.host};
  Timer timer_{services.host};
};

}  // namespace uncover::app
