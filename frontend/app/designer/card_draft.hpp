// The card that is being written. It outlives the editor, and a reload.
#pragma once

#include "app/cards/cards.hpp"

namespace uncover::app {

/// A card as it is typed.
struct CardText {
  std::string title;
  std::string bets;
  std::string config;
  scratch::MissRule miss = scratch::MissRule::zero;

  friend bool operator==(const CardText&, const CardText&) = default;
};

struct CardDraft {
  CardText text;
  /// What it was started from, and that card's id. Both are empty for a file, all of which is unsaved.
  CardText original;
  std::string source;
  /// The player's own card that it will replace, or zero.
  Id id = 0;

  static CardDraft of(const CardChoice& card);
  bool has_changes() const { return text != original; }
};

/// This tab's draft. It is stored too, for a reload: a tab that has none of its own takes up the one stored last.
class DraftKeeper {
 public:
  /// Empty unless it has changes.
  CardDraft current(Services services) const;
  void keep(Services services, const CardDraft& draft);
  /// Offers to bring back the draft that it replaces, if that had changes.
  void replace(Services services, const CardDraft& fresh);

 private:
  CardDraft own_;
};

/// Whether a file that arrives on that page is meant as a config and not as a board.
bool is_config(std::string_view bytes, Page page);
/// Makes it the draft, and opens the editor.
void open_config(Services services, DraftKeeper& drafts, const std::string& file_name, std::string_view bytes);

}  // namespace uncover::app
