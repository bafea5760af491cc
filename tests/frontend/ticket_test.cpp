#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/scratch/scratch_visit.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using app::Luck;
using ui::Role;

/// Opens a card of the player's own whose every ticket pays the bet of 10 times `value`.
app::ScratchVisit& open_sure_card(Headless& page, const std::string& name, const std::string& value) {
  const std::string config = fmt::format(R"({{"symbols": {{"{0}": {{"type": "standard", "reward_multiplier": {1}}}}},
    "probabilities": {{"standard_symbols": [{{"row": 0, "column": 0, "symbols": {{"{0}": 1}}}}]}},
    "win_combinations": {{"{0}": {{"reward_multiplier": 1, "when": "same_symbols", "count": 3}}}}}})",
                                         name, value);
  const app::Id id = page.app.store.new_id();
  page.app.store.put({app::Kind::card, id},
                     records::encode(records::CardData{name, app::keep_config(page.app.store, config), {{"10"}}}));
  page.go(app::Route::to(app::Page::scratch, id).fragment());
  page.draw();
  return page.visit<app::ScratchVisit>();
}

void play_a_ticket(Headless& page) {
  page.click(Role::button, "Buy a card");
  page.click(Role::button, "Reveal all");
}

TEST(Ticket, ItAndItsButtonAreInViewHoweverThePhoneIsHeld) {
  for (const ui::Viewport view : {ui::Viewport{360, 640}, {640, 360}, {568, 320}, {932, 430}, {1280, 800}}) {
    Disk disk;
    Headless page(disk, "#/scratch/night-sky", view);
    page.visit<app::ScratchVisit>().buy();
    page.draw();
    for (const Rect rect : {page.get(Role::grid, "Scratch card").rect, page.get(Role::button, "Reveal all").rect})
      EXPECT_LE(rect.bottom(), view.height - page.interface.frame().covered_below) << view.width;
    EXPECT_EQ(page.title(), "Night Sky");
  }
}

TEST(Ticket, LongNamesAndLargePrizesAreNotCutOff) {
  std::string name;
  while (name.size() < 90) name += "Marvellous ";
  for (const ui::Viewport view : {phone, ui::Viewport{640, 360}}) {
    Disk disk;
    Headless page(disk, "#/", view);
    open_sure_card(page, name + "x", "123456789012345678901234567890");
    play_a_ticket(page);
    page.host.run_for(2000);
    page.draw();
    EXPECT_NE(page.find(Role::heading, "You win 1,234,567,890,123,456,789,012,345,678,900 coins"), nullptr);
    EXPECT_THAT(page.interface.cut_texts(), ::testing::IsEmpty());
  }
}

TEST(Ticket, ALargerWinIsALongerMomentAndALossOnTheWholeIsNone) {
  Disk disk;
  Headless page(disk);
  std::vector<int> lengths;
  for (const auto& [value, luck] :
       {std::pair("0.5", Luck::below_the_bet), {"1", Luck::win}, {"10", Luck::big_win}, {"100", Luck::huge_win}}) {
    const app::ScratchVisit& visit = open_sure_card(page, "Gem", value);
    play_a_ticket(page);
    EXPECT_EQ(visit.luck(), luck);
    int& seconds = lengths.emplace_back();
    for (; page.interface.frame().redraw_at && seconds < 10; ++seconds) {
      page.host.run_for(1000);
      page.draw();
    }
  }
  EXPECT_THAT(lengths, ::testing::ElementsAre(0, 2, 3, 5));

  page.view.reduced_motion = true;
  play_a_ticket(page);
  EXPECT_FALSE(page.interface.frame().redraw_at);
}

}  // namespace
}  // namespace uncover::testing
