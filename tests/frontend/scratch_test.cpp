#include <gmock/gmock.h>

#include "app/cards/prize_words.hpp"
#include "app/designer/designer_visit.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "frontend/tab.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Always three E and the bonus: at bet 100 it pays 100 × 1.2 × 1.5, then 5 more.
constexpr const char* sure_config = R"({"rows": 2, "columns": 2,
  "symbols": {"E": {"type": "standard", "reward_multiplier": 1.2}, "+5": {"type": "bonus", "impact": "extra_bonus", "extra": 5}},
  "probabilities": {"standard_symbols": [{"row": 0, "column": 0, "symbols": {"E": 1}}], "bonus_symbols": {"symbols": {"+5": 1}}},
  "win_combinations": {"three": {"reward_multiplier": 1.5, "when": "same_symbols", "count": 3}}})";

app::ScratchVisit& table(Tab& tab) { return tab.visit<app::ScratchVisit>(); }
app::DesignerVisit& editor(Tab& tab) { return tab.visit<app::DesignerVisit>(); }

void retitle(Tab& tab, const std::string& title) {
  editor(tab).draft.text.title = title;
  editor(tab).edited();
}

void keep_sure_card(Tab& tab) {
  tab.open_file("Sure.json", sure_config);
  editor(tab).draft.text.bets = "100";
  editor(tab).keep();
  tab.settle();
}

void buy(Tab& tab) {
  table(tab).buy();
  tab.settle();
}

std::string balance(Tab& tab) { return table(tab).purse().balance.text; }

TEST(Scratch, SpellsOutTheSumAndPaysWhenTheFoilIsOff) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  EXPECT_EQ(balance(tab), "900");
  for (int stroke = 0; stroke <= 10 && table(tab).scratching(); ++stroke) {
    table(tab).rub({stroke % 2 == 0 ? 0.0F : 2.0F, static_cast<float>(stroke) * 0.2F}, 0);
  }
  EXPECT_EQ(balance(tab), "1085");
  EXPECT_THAT(app::sum_lines(table(tab).ticket().terms, *table(tab).played()),
              ElementsAre("Bet 100 × 1.2 (E) × 1.5 (three) = 180", "Bonus +5: 180 + 5 = 185"));
}

TEST(Scratch, ABoughtCardComesBackTheSameEvenIfItsCardIsDeleted) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  const std::string matrix = table(tab).played()->matrix;
  tab.go("#/card/" + table(tab).card().id);
  editor(tab).remove();
  tab.settle();

  Tab later(disk, "#/scratch");
  ASSERT_TRUE(table(later).scratching());
  EXPECT_EQ(table(later).played()->matrix, matrix);
  table(later).reveal_all();
  EXPECT_EQ(balance(later), "1085");
}

TEST(Scratch, TwoTabsPayEachTicketOnceAndAResetStartsOver) {
  Disk disk;
  Tab one(disk);
  keep_sure_card(one);
  buy(one);
  Tab other(disk, "#/scratch");
  for (Tab* tab : {&one, &other}) {
    table(*tab).reveal_all();
    buy(*tab);
  }
  Tab third(disk, "#/scratch");
  EXPECT_EQ(balance(third), "885");
  table(third).reset_balance();
  EXPECT_EQ(balance(third), "1000");
  EXPECT_EQ(table(third).purse().tickets.size(), 3U);
}

TEST(Scratch, AResetCountsAfterOneFromAClockThatWasAhead) {
  Disk disk;
  Tab ahead(disk, "#/scratch");
  ahead.host.run_for(86'400'000);
  table(ahead).reset_balance();
  ahead.settle();
  Tab tab(disk, "#/scratch");
  buy(tab);
  table(tab).reset_balance();
  EXPECT_EQ(balance(tab), "1000");
}

TEST(CardEditor, ADraftThatAFileReplacesCanBeHadBack) {
  Disk disk;
  Tab tab(disk, "#/card/blank");
  retitle(tab, "Hours of work");
  tab.open_file("", "some words");
  tab.settle();
  EXPECT_EQ(editor(tab).draft.text.title, "Hours of work");
  tab.open_file("Sure.json", sure_config);
  EXPECT_EQ(editor(tab).draft.text.title, "Sure");
  tab.app.notices.take_action();
  EXPECT_EQ(editor(tab).draft.text.title, "Hours of work");
  tab.app.notices.take_action();
  EXPECT_EQ(editor(tab).draft.text.title, "Sure");
}

TEST(CardEditor, AnOldDraftNeverOverwritesAnotherTabsEdit) {
  Disk disk;
  Tab one(disk);
  keep_sure_card(one);
  const std::string address = "#/card/" + table(one).card().id;
  one.go(address);
  retitle(one, "Mine");
  one.go("#/");
  Tab other(disk, address);
  retitle(other, "Theirs");
  editor(other).keep();
  other.settle();

  one.app.store.sync();
  one.settle();
  one.go(address);
  editor(one).keep();
  one.settle();
  std::vector<std::string> titles;
  for (const app::CardChoice& card : table(one).cards()) titles.push_back(card.title);
  EXPECT_THAT(titles, ::testing::IsSupersetOf({"Mine", "Theirs"}));
}

TEST(CardEditor, RefusesACommaThatCouldBeWithinABet) {
  Disk disk;
  Tab tab(disk, "#/card/blank");
  editor(tab).draft.text.bets = "1,500";
  editor(tab).keep();
  EXPECT_THAT(editor(tab).bets_error, HasSubstr("one bet or two"));
}

TEST(CardEditor, UndoingADeletionListsTheCardAgain) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  tab.go("#/card/" + table(tab).card().id);
  editor(tab).remove();
  tab.app.notices.take_action();
  EXPECT_EQ(table(tab).cards().back().title, "Sure");
}

TEST(CardEditor, KeepsNothingWhileTheConfigOrABetIsWrong) {
  Disk disk;
  Tab tab(disk, "#/card/blank");
  editor(tab).draft.text.config = R"({"colums": 3})";
  editor(tab).draft.text.bets = "10 -5";
  editor(tab).keep();
  tab.settle();
  EXPECT_THAT(editor(tab).checked->errors,
              ::testing::Contains(::testing::Field(&app::ConfigFault::text, HasSubstr("\"columns\""))));
  EXPECT_THAT(editor(tab).bets_error, HasSubstr("-5"));
  EXPECT_TRUE(tab.app.library().records().empty());
}

TEST(Scratch, AReloadKeepsTheBetAndTheRubbedFoil) {
  Disk disk;
  Tab tab(disk, "#/scratch");
  table(tab).choose_bet(2);
  buy(tab);
  table(tab).rub({0.2F, 0.5F}, 1);
  table(tab).lift(1);
  table(tab).reveal({2, 2});
  tab.settle();
  Tab reloaded(disk, "#/scratch");
  EXPECT_EQ(table(reloaded).bet_index(), 2);
  EXPECT_EQ(table(reloaded).foil().runs(), table(tab).foil().runs());
  EXPECT_TRUE(table(reloaded).foil().is_revealed({2, 2}));
  EXPECT_FALSE(table(reloaded).foil().has_spot(25, 64));
}

TEST(Scratch, AResetCanBeUndone) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  table(tab).reset_balance();
  EXPECT_THAT(tab.app.notices.current()->text, HasSubstr("It was 1,085."));
  tab.app.notices.take_action();
  EXPECT_EQ(balance(tab), "1085");
}

TEST(Scratch, ATicketStandsBesideThePayTableThatItWasBoughtUnder) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  tab.go("#/card/" + table(tab).card().id);
  std::string& config = editor(tab).draft.text.config;
  config.replace(config.find("1.5"), 3, "9.5");
  editor(tab).keep();
  tab.settle();
  EXPECT_TRUE(table(tab).ticket_is_dated());
  EXPECT_EQ(table(tab).table()->rules[0].multiplier.text, "1.5");
  EXPECT_EQ(table(tab).odds.answer().value()->largest.text, "185");
  table(tab).reveal_all();
  buy(tab);
  EXPECT_EQ(table(tab).table()->rules[0].multiplier.text, "9.5");
}

TEST(CardEditor, AReloadKeepsTheDraft) {
  Disk disk;
  Tab tab(disk, "#/card/night-sky");
  retitle(tab, "Hours of work");
  tab.settle();
  Tab reloaded(disk, "#/card/night-sky");
  EXPECT_EQ(editor(reloaded).draft.text, editor(tab).draft.text);
  EXPECT_TRUE(editor(reloaded).can_discard());
}

}  // namespace
}  // namespace uncover::testing
