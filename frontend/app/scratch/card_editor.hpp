// A scratch card being written. Its errors and odds follow the text.
#pragma once

#include "app/jobs/scratch_requests.hpp"
#include "app/scratch/cards.hpp"

namespace uncover::app {

/// A card as it is typed.
struct CardDraft {
  std::string title;
  std::string bets;
  std::string config;
  scratch::MissRule miss = scratch::MissRule::zero;

  friend bool operator==(const CardDraft&, const CardDraft&) = default;
};

class CardEditor {
 public:
  explicit CardEditor(Services services)
      : odds(services.host), services_(services), job_(services.host), timer_(services.host) {}

  CardDraft draft;

  std::string title_error;
  std::string bets_error;
  /// Empty until the text has first been read.
  std::optional<CheckedConfig> checked;
  /// For the smallest bet, at which a flat bonus counts for most.
  CardOdds odds;

  /// Opens the player's own card, or a copy of a shipped one. Unkept changes to that card, or with no id to any, stay.
  void enter(const std::string& card_id);
  void leave();
  /// Whether a file that arrives is meant as a config and not as a board.
  bool wants(std::string_view bytes) const;
  void open_file(const std::string& name, std::string_view bytes);

  /// Call after any edit.
  void edited();
  bool has_changes() const { return draft != original_; }
  /// Whether there is something to go back to.
  bool can_discard() const { return has_changes() && !source_.empty(); }
  void discard_changes();
  /// Stores the card and goes to it, if nothing is wrong.
  void keep();
  bool is_kept() const { return id_ != 0; }
  void remove();

 private:
  /// Offers to bring back a draft that had changes.
  void start_from(CardDraft fresh, std::string source, Id id);
  void check(std::function<void()> then = {});

  Services services_;
  Job job_;
  Timer timer_;
  Id id_ = 0;
  CardDraft original_;
  /// The id of the card that the draft was started from; empty for a file.
  std::string source_;
};

}  // namespace uncover::app
