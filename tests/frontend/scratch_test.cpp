#include <gmock/gmock.h>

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

void keep_sure_card(Tab& tab) {
  tab.app.open_file("Sure.json", sure_config);
  tab.app.card_editor.draft.bets = "100";
  tab.app.card_editor.keep();
  tab.settle();
}

void buy(Tab& tab) {
  tab.app.scratch.buy();
  tab.settle();
}

std::string balance(Tab& tab) { return tab.app.scratch.purse().balance.text; }

TEST(Scratch, SpellsOutTheSumAndPaysWhenTheFoilIsOff) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  EXPECT_EQ(balance(tab), "900");
  for (int stroke = 0; stroke <= 10 && tab.app.scratch.scratching(); ++stroke) {
    tab.app.scratch.rub({stroke % 2 == 0 ? 0.0F : 2.0F, static_cast<float>(stroke) * 0.2F});
  }
  EXPECT_EQ(balance(tab), "1085");
  EXPECT_THAT(tab.app.scratch.sum_lines(),
              ElementsAre("Bet 100 × 1.2 (E) × 1.5 (three) = 180", "Bonus +5: 180 + 5 = 185"));
}

TEST(Scratch, ABoughtCardComesBackTheSameEvenIfItsCardIsDeleted) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  buy(tab);
  const std::string matrix = tab.app.scratch.played()->matrix;
  tab.go("#/card/" + tab.app.scratch.card()->id);
  tab.app.card_editor.remove();
  tab.settle();

  Tab later(disk, "#/scratch");
  ASSERT_TRUE(later.app.scratch.scratching());
  EXPECT_EQ(later.app.scratch.played()->matrix, matrix);
  later.app.scratch.reveal_all();
  EXPECT_EQ(balance(later), "1085");
}

TEST(Scratch, TwoTabsPayEachTicketOnceAndAResetStartsOver) {
  Disk disk;
  Tab one(disk);
  keep_sure_card(one);
  buy(one);
  Tab other(disk, "#/scratch");
  for (Tab* tab : {&one, &other}) {
    tab->app.scratch.reveal_all();
    buy(*tab);
  }
  Tab third(disk, "#/scratch");
  EXPECT_EQ(balance(third), "885");
  third.app.scratch.reset_balance();
  EXPECT_EQ(balance(third), "1000");
  EXPECT_EQ(third.app.scratch.purse().tickets.size(), 3U);
}

TEST(Scratch, AResetCountsAfterOneFromAClockThatWasAhead) {
  Disk disk;
  Tab ahead(disk, "#/scratch");
  ahead.host.run_for(86'400'000);
  ahead.app.scratch.reset_balance();
  ahead.settle();
  Tab tab(disk, "#/scratch");
  buy(tab);
  tab.app.scratch.reset_balance();
  EXPECT_EQ(balance(tab), "1000");
}

TEST(CardEditor, ADraftThatAFileReplacesCanBeHadBack) {
  Disk disk;
  Tab tab(disk, "#/card");
  app::CardDraft& draft = tab.app.card_editor.draft;
  draft.title = "Hours of work";
  tab.app.open_file("", "some words");
  tab.settle();
  EXPECT_EQ(draft.title, "Hours of work");
  tab.app.open_file("Sure.json", sure_config);
  EXPECT_EQ(draft.title, "Sure");
  tab.app.notices.take_action();
  EXPECT_EQ(draft.title, "Hours of work");
  tab.app.notices.take_action();
  EXPECT_EQ(draft.title, "Sure");
}

TEST(CardEditor, AnOldDraftNeverOverwritesAnotherTabsEdit) {
  Disk disk;
  Tab one(disk);
  keep_sure_card(one);
  const std::string editor = "#/card/" + one.app.scratch.card()->id;
  one.go(editor);
  one.app.card_editor.draft.title = "Mine";
  one.go("#/");
  Tab other(disk, editor);
  other.app.card_editor.draft.title = "Theirs";
  other.app.card_editor.keep();
  other.settle();

  one.app.store.sync();
  one.settle();
  one.go(editor);
  one.app.card_editor.keep();
  one.settle();
  std::vector<std::string> titles;
  for (const app::CardChoice& card : one.app.scratch.cards()) titles.push_back(card.title);
  EXPECT_THAT(titles, ::testing::IsSupersetOf({"Mine", "Theirs"}));
}

TEST(CardEditor, RefusesACommaThatCouldBeWithinABet) {
  Disk disk;
  Tab tab(disk, "#/card");
  tab.app.card_editor.draft.bets = "1,500";
  tab.app.card_editor.keep();
  EXPECT_THAT(tab.app.card_editor.bets_error, HasSubstr("one bet or two"));
}

TEST(CardEditor, UndoingADeletionListsTheCardAgain) {
  Disk disk;
  Tab tab(disk);
  keep_sure_card(tab);
  tab.go("#/card/" + tab.app.scratch.card()->id);
  tab.app.card_editor.remove();
  tab.app.notices.take_action();
  EXPECT_EQ(tab.app.scratch.cards().back().title, "Sure");
}

TEST(CardEditor, KeepsNothingWhileTheConfigOrABetIsWrong) {
  Disk disk;
  Tab tab(disk, "#/card");
  app::CardEditor& editor = tab.app.card_editor;
  editor.draft.config = R"({"colums": 3})";
  editor.draft.bets = "10 -5";
  editor.keep();
  tab.settle();
  EXPECT_THAT(editor.checked->errors, ::testing::Contains(HasSubstr("\"columns\"")));
  EXPECT_THAT(editor.bets_error, HasSubstr("-5"));
  EXPECT_TRUE(tab.app.library().records().empty());
}

}  // namespace
}  // namespace uncover::testing
