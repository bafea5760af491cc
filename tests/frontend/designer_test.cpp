#include <gmock/gmock.h>

#include "app/cards/card_link.hpp"
#include "app/designer/designer_visit.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ui::Role;

/// Every richer rule, and only one way to fall: it pays 10 × (3 × 7 + 5 × 2), then × 2 × 2.
constexpr const char* rich_config = R"({"rows": 1, "columns": 4,
  "look": {"scene": "sea", "paper": "#102030", "pictures": {"Ship": "anchor"}},
  "symbols": {"Ship": {"type": "standard", "reward_multiplier": 3}, "Skull": {"type": "standard", "reward_multiplier": 5},
    "2x": {"type": "bonus", "impact": "multiply_reward", "reward_multiplier": 2}},
  "probabilities": {"standard_symbols": [{"row": 0, "column": 0, "symbols": {"Ship": 1, "Skull": 0}}],
    "bonus_symbols": {"count": 2, "symbols": {"2x": 1}}},
  "win_combinations": {
    "pair": {"when": "same_symbols", "count": 2, "reward_multiplier": [{"value": 1, "weight": 0}, {"value": 7, "weight": 1}]},
    "calm": {"when": "same_symbols", "count": 1, "negate": true, "symbols": ["Skull"], "reward_multiplier": 2}}})";

class Designer : public ::testing::Test {
 protected:
  app::DesignerVisit& visit() { return page.visit<app::DesignerVisit>(); }
  const scratch::Design& design() { return visit().form()->design; }
  /// Past the pause after typing.
  void wait() {
    page.host.run_for(300);
    page.draw();
  }
  void open(const std::string& view) { page.click(Role::toggle, view); }
  void open_rich_card() {
    page.open_file("Rich.json", rich_config);
    wait();
  }
  void type_config(const std::string& text) {
    page.interface.edit(page.get(Role::text_area, "Config").id, text);
    wait();
  }

  Disk disk;
  Headless page{disk, "#/card/blank"};
};

TEST_F(Designer, TheFormsWriteTheConfigAndAReloadKeepsBoth) {
  page.click(Role::toggle, "Night");
  page.click(Role::toggle, "Pink");
  open("Symbols");
  page.type("Value of Star", "2,5");
  page.click(Role::toggle, "More about Star");
  page.type("Or an emoji", "🦊");
  page.type("Name of symbol 4", "Fox");
  page.click(Role::on_off, "A weight for each cell");
  page.type("Weight of Fox in row 1, column 1", "30");

  Tab reloaded(disk, page.host.address);
  const auto& again = reloaded.visit<app::DesignerVisit>();
  EXPECT_EQ(again.view(), app::DesignerView::symbols);
  ASSERT_NE(again.form(), nullptr);
  const auto& [card, look] = *again.form();
  EXPECT_EQ(card.symbols[3].value.text, "2.5");
  EXPECT_EQ(card.symbols[3].cell_weights.at(0).text, "30");
  EXPECT_EQ(card.symbols[3].cell_weights.at(1).text, "10");
  EXPECT_EQ(look.picture_of("Fox"), "🦊");
  EXPECT_EQ(look.scene, app::Scene::night);
  EXPECT_EQ(look.colours[0], 0xF7A1C4U);
}

TEST_F(Designer, WhatIsNotValidStaysInItsFieldWithAnError) {
  open("Symbols");
  const std::string before = visit().draft.text.config;
  for (const auto& [field, text, error] : {std::tuple("Value of Bell", "1,500", "Type a number"),
                                           {"Weight of Bell", "-1", "Type a number"},
                                           {"Name of symbol 1", "Bell", "The name \"Bell\" is taken"}}) {
    page.type(field, text);
    EXPECT_EQ(page.get(Role::field, field).value, text);
    EXPECT_NE(page.find(Role::alert, error), nullptr) << field;
  }
  EXPECT_EQ(visit().draft.text.config, before);
}

TEST_F(Designer, AreasAreDrawnOrOnePressAwayAndFollowTheCardsSize) {
  open("Rules");
  page.click(Role::toggle, "More about Rule");
  page.click(Role::radio, "Filling an area");
  const Point middle = page.aim_at(Role::grid, "Cells of the area");
  const float side = page.get(Role::grid, "Cells of the area").cells->cell_size;
  page.host.time += 500;
  page.controls.pointer({PointerEvent::Phase::press, middle, page.host.time});
  for (const auto phase : {PointerEvent::Phase::move, PointerEvent::Phase::release})
    page.controls.pointer({phase, middle - Point{side, 0}, page.host.time});
  page.draw();
  const scratch::Area drawn{{1, 0}, {1, 1}};
  EXPECT_THAT(design().rules[0].areas, ElementsAre(drawn));

  page.click(Role::toggle, "Diagonals");
  open("Card");
  page.click(Role::button, "Rows: fewer");
  EXPECT_THAT(design().rules[0].areas, SizeIs(1 + 4));
  EXPECT_EQ(design().rules[0].areas.front(), drawn);
  wait();
  EXPECT_THAT(visit().checked->errors, IsEmpty());
  page.click(Role::button, "Undo");
  EXPECT_THAT(design().rules[0].areas, SizeIs(1 + 2));
}

TEST_F(Designer, ARuleKeepsItsSymbolsWhenAnotherGoesEvenIfRemoveIsPressedTwice) {
  open_rich_card();
  open("Symbols");
  page.click(Role::toggle, "More about Ship");
  const ui::Handler remove = page.get(Role::button, "Remove").on_activate;
  remove();
  remove();
  ASSERT_THAT(design().symbols, SizeIs(2));
  EXPECT_EQ(design().symbols[design().rules[1].symbols->at(0)].name, "Skull");
}

TEST_F(Designer, ABonusNamedAfterItsValueFollowsIt) {
  open("Bonuses");
  page.click(Role::button, "Multiplier");
  page.type("Value of 2x", "5");
  EXPECT_EQ(design().symbols.back().name, "5x");
}

TEST_F(Designer, AnErrorTakesTheCaretToItsPlace) {
  open("JSON");
  type_config("{\n  \"rows\": 3,\n  \"colums\": 3\n}");
  open("Card");
  EXPECT_EQ(page.find(Role::toggle, "Night"), nullptr);
  page.click(Role::button, "Go to line 3");
  EXPECT_EQ(page.interface.ui().attention.focused, page.get(Role::text_area, "Config").id);
  EXPECT_EQ(page.interface.frame().caret, Cell(2, 2));
}

TEST_F(Designer, TheTextScrollsToItsEndAndThenThePageDoes) {
  open("JSON");
  type_config(visit().draft.text.config + std::string(60, '\n'));
  const ui::NodeId id = page.get(Role::text_area, "Config").id;
  const Point middle = page.aim_at(Role::text_area, "Config");
  const float page_scroll = page.interface.ui().scroll;
  page.controls.wheel({middle, {0, 9000}});
  EXPECT_GT(page.interface.ui().text_scroll.at(id), 60 * ui::code_line_height);
  EXPECT_EQ(page.interface.ui().scroll, page_scroll);
  page.controls.wheel({middle, {0, 50}});
  EXPECT_GT(page.interface.ui().scroll, page_scroll);
}

TEST_F(Designer, OddsFollowAnEditForEveryBet) {
  open_rich_card();
  open("Symbols");
  page.type("Value of Ship", "0.001");
  wait();
  // 10 × (0.007 + 10) × 4 is 400.28, which is cut to whole coins.
  EXPECT_NE(page.find(Role::text, "Bet 10: return 4000.0%"), nullptr);
  EXPECT_NE(page.find(Role::text, "Bet 50: return 4002.0%"), nullptr);
  EXPECT_NE(page.find(Role::text, "Skull: 100%"), nullptr);
  EXPECT_NE(page.find(Role::text, "Typical: +39,000"), nullptr);
}

TEST_F(Designer, TuningMeetsTheTargetLeavesWhatIsLockedAndCanBeUndone) {
  const std::string before = visit().draft.text.config;
  open("Tune");
  page.click(Role::toggle, "Lock: Weight of Cherry");
  page.click(Role::button, "Find the card");
  wait();
  EXPECT_NEAR((*visit().odds)->bets.front().odds.rtp, 0.95, scratch::rtp_tolerance);
  EXPECT_EQ(design().symbols[0].weight.text, "40");
  EXPECT_NE(page.find(Role::text, "What changed"), nullptr);
  page.click(Role::button, "Undo");
  EXPECT_EQ(visit().draft.text.config, before);
}

TEST_F(Designer, ATargetThatCannotBeMetSaysWhyAndChangesNothing) {
  open("Tune");
  for (const std::string what : {"Values", "Weights", "Rules"}) page.click(Role::toggle, "Lock all: " + what);
  page.click(Role::button, "Find the card");
  EXPECT_THAT(page.get(Role::alert, "A return of 95.0% is out of reach").label, HasSubstr("Your locks"));
  EXPECT_FALSE(visit().draft.has_changes());
}

TEST_F(Designer, ALinkBringsTheWholeCardAndItsTicketIsSpeltOutAfterAReload) {
  open_rich_card();
  page.click(Role::button, "Copy link");
  const std::string link = page.host.clipboard.substr(page.host.clipboard.find('#'));
  Disk friends_disk;
  Tab theirs(friends_disk, link);
  theirs.open_file("", "Try " + page.host.clipboard + " now");
  theirs.settle();
  auto& table = theirs.visit<app::ScratchVisit>();
  EXPECT_THAT(table.cards(), SizeIs(app::shipped_cards().size() + 1));
  EXPECT_EQ(table.card().title, "Rich");
  EXPECT_EQ(table.look().picture_of("Ship"), "anchor");
  table.buy();
  theirs.settle();

  Tab later(friends_disk, "#/scratch");
  const auto& again = later.visit<app::ScratchVisit>();
  EXPECT_THAT(app::sum_lines(again.ticket().terms, *again.played()),
              ElementsAre("Drawn for this card: pair ×7", "Bet 10 × 3 (Ship) × 7 (pair) = 210",
                          "There is no Skull on the card.", "Bet 10 × 5 (Skull) × 2 (calm) = 100", "Together: 310",
                          "Bonus 2x: 310 × 2 = 620", "Bonus 2x: 620 × 2 = 1,240"));

  theirs.go(link.substr(0, link.size() - 3));
  EXPECT_EQ(theirs.visit<app::Visit>().problem()->title, "This card cannot be opened");
}

TEST(CardLinks, OneThatWasWrittenReadsForGood) {
  const auto card = app::read_card_payload(
      "042kcqbiedq020hh600g80830h9mgqbg000j609h002l6qrldhm0009l04o000hif00g009i04og00g4e1gmisg004rg00g0080j"
      "209g04rg2c8000266obcdk002cg004000081040g20g16547m812edhmarj548t208jjclgi4b1049o62s35e8h3k8124coj0chg"
      "6co24b1049o6iorkelp6asp278g7m812adk6is1278g24obecdk6ush241ui0vafq2g2o");
  ASSERT_TRUE(card);
  EXPECT_EQ(card->title, "First");
  EXPECT_EQ(card->miss, scratch::MissRule::keep);
  EXPECT_EQ(scratch::write_config(card->design),
            scratch::write_config(*scratch::design_of(*scratch::load_config(rich_config).config)));
}

TEST_F(Designer, TheConfigAndTheReportAreSavedUnderTheTitle) {
  open_rich_card();
  page.type("Title", "<b>Rich</b>");
  page.click(Role::button, "Download the config");
  EXPECT_EQ(page.host.last_file(), rich_config);
  page.click(Role::button, "Save a report");
  EXPECT_EQ(page.host.saved_files.back().first, "_b_Rich__b_.html");
  EXPECT_THAT(page.host.last_file(), ::testing::AllOf(HasSubstr("Rich"), ::testing::Not(HasSubstr("<b>Rich"))));
}

TEST_F(Designer, WhatALookCannotUseIsAWarningAtItsPlace) {
  open("JSON");
  type_config("{\"look\": {\n\"paper\": \"blue\"}," + visit().draft.text.config.substr(1));
  ASSERT_THAT(visit().checked->warnings, SizeIs(1));
  EXPECT_THAT(visit().checked->warnings[0].text, HasSubstr("Line 2, column 10, at look.paper"));
}

}  // namespace
}  // namespace uncover::testing
