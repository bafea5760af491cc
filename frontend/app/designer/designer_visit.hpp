// A scratch card being designed. The draft's text is the card: the forms write it, and are filled from it when it is
// typed. Its errors, a sample ticket and its odds follow.
#pragma once

#include <deque>

#include "app/core/visit.hpp"
#include "app/designer/blueprint.hpp"
#include "app/designer/card_draft.hpp"
#include "app/designer/tuner.hpp"

namespace uncover::app {

enum class DesignerView : std::uint8_t { card, symbols, bonuses, rules, tune, json };

class DesignerVisit : public Visit {
 public:
  /// Opens the player's own card, or a copy of a shipped one. Unkept changes to that card, or with no id to any, stay.
  DesignerVisit(Services shared, DraftKeeper& drafts, const std::string& card_id);

  CardDraft draft;
  std::string title_error;
  std::string bets_error;
  /// Empty until the text has first been read.
  std::optional<CheckedConfig> checked;
  /// These two are those of the last card that had no error, until the next one's are known.
  std::optional<PlayedCard> sample;
  std::optional<Result<OddsByBet>> odds;
  Job odds_job{services.host};
  Job report_job{services.host};
  Tuner tuner{services.host};

  /// It is part of the address, so a reload keeps it.
  DesignerView view() const;
  void show(DesignerView wanted);

  /// Null from when the text is typed until it has been read without an error.
  const Blueprint* form() const { return form_ && form_text_ == draft.text.config ? &*form_ : nullptr; }
  /// Changes that follow each other under one `step`, as typing in a field does, are undone together.
  Result<void> change(const std::function<Result<void>(Blueprint&)>& edit, const std::string& step = {});
  /// Call after any change to the draft's text.
  void edited(const std::string& step = {});
  /// Counts the changes.
  int revision() const { return revision_; }
  bool can_undo() const { return !history_.empty(); }
  void undo();

  const std::vector<scratch::Amount>& bets() const { return bets_; }
  /// The bet that the sample, the details of the odds and the tuner are for.
  int bet_index() const { return std::min(bet_index_, static_cast<int>(bets_.size()) - 1); }
  void choose_bet(int index);
  scratch::Terms terms() const { return {bets_[bet_index()], draft.text.miss}; }
  void draw_another();
  bool odds_are_current() const { return odds && !odds_job.running() && odds_key_ == odds_key(); }
  void work_out_odds();

  /// A card that meets the target replaces the draft. One that only comes close waits for `use_tuned`.
  void tune();
  void use_tuned();
  bool uses_tuned() const { return tuner.answer && *tuner.answer && (*tuner.answer)->config == draft.text.config; }

  void download();
  void copy_link();
  void save_report();

  /// Whether there is something to go back to.
  bool can_discard() const { return draft.has_changes() && !draft.source.empty(); }
  void discard_changes();
  /// Sets the draft aside for a copy of that card.
  void start_from(const std::string& card_id);
  /// Stores the card and goes to it, if nothing is wrong.
  void keep();
  void remove();

 private:
  struct Snapshot {
    CardText text;
    std::optional<Blueprint> form;
  };

  void follow_text();
  void check_fields();
  void check(std::function<void()> then = {});
  void draw_sample();
  std::string odds_key() const;
  /// Shows `refusal` if not.
  bool is_sound(const std::string& refusal);

  DraftKeeper& drafts_;
  std::optional<Blueprint> form_;
  std::string form_text_;
  std::deque<Snapshot> history_;
  Snapshot latest_;
  std::string step_;
  int revision_ = 0;
  /// The last that could be read.
  std::vector<scratch::Amount> bets_{{"10"}};
  int bet_index_ = 0;
  std::uint64_t sample_seed_ = 1;
  std::string odds_key_;
  Job job_{services.host};
  Job sample_job_{services.host};
  Timer timer_{services.host};
};

}  // namespace uncover::app
