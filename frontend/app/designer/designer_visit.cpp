#include "app/designer/designer_visit.hpp"

#include <algorithm>

#include "app/cards/card_link.hpp"
#include "app/shelf/deletion.hpp"
#include "app/text/validation.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

constexpr std::array<std::string_view, 6> view_names{"", "symbols", "bonuses", "rules", "tune", "json"};

CardDraft fresh_draft(const records::Library& library, const std::string& card_id) {
  if (card_id == blank_card) {
    const CardText text{tr("My card"), "10 50 100", scratch::write_config(Blueprint::blank().design)};
    return {text, text, blank_card};
  }
  const std::vector<CardChoice> cards = all_cards(library);
  const auto found = std::ranges::find(cards, card_id, &CardChoice::id);
  return CardDraft::of(found != cards.end() ? *found : cards.front());
}

}  // namespace

DesignerVisit::DesignerVisit(Services shared, DraftKeeper& drafts, const std::string& card_id)
    : Visit(shared), draft(drafts.current(shared)), drafts_(drafts) {
  const bool resumes = draft.has_changes() && (card_id.empty() || card_id == draft.source);
  const CardDraft fresh = fresh_draft(services.library(), resumes ? draft.source : card_id);
  if (!resumes) {
    drafts_.replace(services, draft = fresh);
  } else if (draft.id != 0 && fresh.original != draft.original) {
    draft.id = 0;
    services.notices.show({tr("This card was changed in another tab, so your draft will be kept as a new card.")});
  }
  latest_.text = draft.text;
  check([this] {
    if (form() == nullptr) show(DesignerView::json);
  });
}

DesignerView DesignerVisit::view() const {
  const auto name = std::ranges::find(view_names, services.router.route().parameter("view"));
  return name != view_names.end() ? static_cast<DesignerView>(name - view_names.begin()) : DesignerView::card;
}

void DesignerVisit::show(DesignerView wanted) {
  services.router.rename(services.router.route().with("view", std::string(view_names[std::to_underlying(wanted)])));
}

Result<void> DesignerVisit::change(const std::function<Result<void>(Blueprint&)>& edit, const std::string& step) {
  if (form() == nullptr) return {};
  return edit(*form_).transform([&] {
    draft.text.config = form_text_ = scratch::write_config(form_->whole_design());
    edited(step);
  });
}

void DesignerVisit::edited(const std::string& step) {
  constexpr std::size_t most_steps = 50;
  if (draft.text != latest_.text && (std::exchange(step_, step) != step || step.empty())) history_.push_back(latest_);
  if (history_.size() > most_steps) history_.pop_front();
  latest_ = {draft.text, form() != nullptr ? form_ : std::nullopt};
  drafts_.keep(services, draft);
  follow_text();
}

void DesignerVisit::undo() {
  if (history_.empty()) return;
  latest_ = std::move(history_.back());
  history_.pop_back();
  step_.clear();
  draft.text = latest_.text;
  form_ = latest_.form;
  form_text_ = draft.text.config;
  drafts_.keep(services, draft);
  follow_text();
}

void DesignerVisit::follow_text() {
  constexpr double typing_pause_ms = 200;
  ++revision_;
  job_.cancel();
  if (!uses_tuned()) tuner.clear();
  // Jobs take turns, and the errors should not wait for odds that are out of date.
  if (odds_key_ != odds_key()) {
    odds_job.cancel();
    odds_key_.clear();
  }
  timer_.start(typing_pause_ms, [this] { check(); });
}

void DesignerVisit::check_fields() {
  title_error = fault_in(check_name(draft.text.title, tr("Give the card a title.")));
  const auto bets = parse_bets(draft.text.bets);
  bets_error = fault_in(bets);
  if (bets) bets_ = *bets;
}

void DesignerVisit::check(std::function<void()> then) {
  timer_.stop();
  check_fields();
  job_.start(ConfigRequest{draft.text.config}, [this, then = std::move(then)](Result<CheckedConfig> answer) {
    if (!answer) return services.notices.error(answer.error());
    checked = std::move(*answer);
    if (checked->design && form() == nullptr) {
      latest_.form = form_ = {*checked->design, checked->look};
      form_->design.look.clear();
      form_text_ = draft.text.config;
    }
    if (checked->table) draw_sample();
    if (checked->table && odds_key_ != odds_key()) work_out_odds();
    if (then) then();
  });
}

/// All that the odds depend on, which a title and a look are not.
std::string DesignerVisit::odds_key() const {
  return draft.text.bets + (draft.text.miss == scratch::MissRule::keep ? "k" : "z") +
         (form() != nullptr ? scratch::write_config(form_->design) : draft.text.config);
}

void DesignerVisit::work_out_odds() {
  odds_key_ = odds_key();
  odds_job.start(OddsByBetRequest{draft.text.config, bets_, draft.text.miss},
                 [this](Result<OddsByBet> answer) { odds = std::move(answer); });
}

void DesignerVisit::choose_bet(int index) {
  bet_index_ = index;
  draw_sample();
}

void DesignerVisit::draw_another() {
  ++sample_seed_;
  draw_sample();
}

void DesignerVisit::draw_sample() {
  sample_job_.start(CardRequest{draft.text.config, terms(), {}, sample_seed_}, [this](Result<PlayedCard> played) {
    if (played) sample = std::move(*played);
  });
}

void DesignerVisit::tune() {
  if (form() == nullptr) return;
  tuner.start(form_->whole_design(), terms(), [this] {
    const bool met = *tuner.answer && (*tuner.answer)->obstacles.empty();
    if (met) use_tuned();
    services.notices.announce(met ? tr("The card now meets the target.") : tr("The target was not met."));
  });
}

void DesignerVisit::use_tuned() {
  if (!tuner.answer || !*tuner.answer || form() == nullptr) return;
  form_->design = (*tuner.answer)->design;
  form_->design.look.clear();
  draft.text.config = form_text_ = (*tuner.answer)->config;
  edited();
}

bool DesignerVisit::is_sound(const std::string& refusal) {
  check_fields();
  const bool sound = checked && checked->table && title_error.empty() && bets_error.empty();
  if (!sound) services.notices.error({sentences({refusal, title_error, bets_error})});
  return sound;
}

void DesignerVisit::download() {
  services.exporter.offer_file(file_stem(usable_name(draft.text.title, tr("My card"))) + ".json",
                               bytes_of(draft.text.config), tr("A config leaves out the bets, and what a miss does."));
}

void DesignerVisit::copy_link() {
  // Not after a job: WebKit lets a page write to the clipboard only in the turn of the click.
  if (!is_sound(tr("The card was not shared. Mend its errors first."))) return;
  if (form() == nullptr)
    return services.notices.error({tr("This card is too large for a link. Send its config instead.")});
  copy_card_link(services, {*check_name(draft.text.title), bets_, draft.text.miss, form_->whole_design()});
}

void DesignerVisit::save_report() {
  if (!is_sound(tr("There is no report yet. Mend the card's errors first."))) return;
  const std::string title = *check_name(draft.text.title);
  report_job.start(ReportRequest{draft.text.config, {title, bets_, draft.text.miss}},
                   [this, title](Result<std::string> page) {
                     page ? services.exporter.offer_file(file_stem(title) + ".html", bytes_of(*page))
                          : services.notices.error(page.error());
                   });
}

void DesignerVisit::discard_changes() {
  draft.text = draft.original;
  drafts_.replace(services, draft);
  edited();
  check();
}

void DesignerVisit::start_from(const std::string& card_id) {
  services.router.redirect({Page::card_editor, card_id});
  drafts_.replace(services, {});
}

void DesignerVisit::keep() {
  if (odds_job.running()) odds_key_.clear();
  odds_job.cancel();
  check([this] {
    if (!is_sound(tr("The card was not kept. Mend its errors first."))) return;
    Store& store = services.store;
    const CardText& text = draft.text;
    if (draft.id == 0) draft.id = store.new_id();
    store.put({Kind::card, draft.id}, records::encode(records::CardData{
                                          *check_name(text.title), keep_config(store, text.config), bets_, text.miss}));
    drafts_.keep(services, {});
    services.notices.dismiss();
    services.router.go(Route::to(Page::scratch, draft.id));
  });
}

void DesignerVisit::remove() {
  delete_with_undo(services, {Kind::card, draft.id}, tr("Deleted {name}.", {{"name", in_quotes(draft.text.title)}}));
  drafts_.keep(services, {});
  services.router.redirect({Page::scratch});
}

}  // namespace uncover::app
