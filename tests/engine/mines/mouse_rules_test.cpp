#include "mines/mouse_rules.hpp"

#include <gtest/gtest.h>

namespace uncover {
namespace {

constexpr Pointed covered{Cell{1, 2}, false};
constexpr Pointed other_covered{Cell{4, 4}, false};
constexpr Pointed number{Cell{2, 2}, true};
constexpr Pointed outside{};

constexpr Move reveal(Pointed at) { return {Action::reveal, *at.cell}; }
constexpr Move flag(Pointed at) { return {Action::flag, *at.cell}; }
constexpr Move chord(Pointed at) { return {Action::chord, *at.cell}; }

TEST(MouseRules, LeftRevealsWhereItIsReleased) {
  MouseRules mouse;
  EXPECT_FALSE(mouse.press(Button::left, covered));
  EXPECT_EQ(mouse.pressed(other_covered), Pressed::cell);
  EXPECT_EQ(mouse.pressed(outside), Pressed::nothing);
  EXPECT_EQ(mouse.release(Button::left, other_covered), reveal(other_covered));
  EXPECT_EQ(mouse.pressed(other_covered), Pressed::nothing);
}

TEST(MouseRules, RightFlagsOnThePress) {
  MouseRules mouse;
  EXPECT_EQ(mouse.press(Button::right, covered), flag(covered));
  EXPECT_EQ(mouse.pressed(covered), Pressed::nothing);
  EXPECT_FALSE(mouse.release(Button::right, covered));
}

TEST(MouseRules, BothButtonsChordOnceOnTheFirstRelease) {
  for (const auto& [first, second] : {std::pair{Button::left, Button::right}, std::pair{Button::right, Button::left}}) {
    MouseRules mouse;
    mouse.press(Button::left, covered);
    EXPECT_FALSE(mouse.press(Button::right, covered));
    EXPECT_EQ(mouse.pressed(number), Pressed::block);
    EXPECT_EQ(mouse.release(first, number), chord(number));
    EXPECT_EQ(mouse.pressed(covered), Pressed::nothing);
    EXPECT_FALSE(mouse.release(second, covered));

    mouse.press(Button::left, covered);
    EXPECT_EQ(mouse.release(Button::left, covered), reveal(covered));
  }
}

TEST(MouseRules, TheOneAndAHalfClickIsAFlagAndAChord) {
  MouseRules mouse;
  EXPECT_EQ(mouse.press(Button::right, covered), flag(covered));
  EXPECT_FALSE(mouse.press(Button::left, number));
  EXPECT_EQ(mouse.release(Button::right, number), chord(number));
  EXPECT_FALSE(mouse.release(Button::left, number));
}

TEST(MouseRules, ARightPressOnANumberIsAWastedClickOnlyIfNoChordFollows) {
  MouseRules mouse;
  EXPECT_FALSE(mouse.press(Button::right, number));
  EXPECT_FALSE(mouse.press(Button::left, number));
  EXPECT_EQ(mouse.release(Button::left, number), chord(number));
  EXPECT_FALSE(mouse.release(Button::right, number));

  EXPECT_FALSE(mouse.press(Button::right, number));
  EXPECT_EQ(mouse.release(Button::right, covered), flag(number));
}

TEST(MouseRules, HoldingOneButtonChordsWithEachClickOfTheOther) {
  for (const auto& [held, clicked] : {std::pair{Button::left, Button::right}, std::pair{Button::right, Button::left}}) {
    MouseRules mouse;
    mouse.press(held, number);
    for (int click = 0; click < 3; ++click) {
      EXPECT_FALSE(mouse.press(clicked, number));
      EXPECT_EQ(mouse.release(clicked, number), chord(number));
    }
    EXPECT_FALSE(mouse.release(held, covered));
  }
}

TEST(MouseRules, MiddleChordsOnRelease) {
  MouseRules mouse;
  EXPECT_FALSE(mouse.press(Button::middle, covered));
  EXPECT_EQ(mouse.pressed(covered), Pressed::block);
  EXPECT_EQ(mouse.release(Button::middle, number), chord(number));
}

TEST(MouseRules, LeftChordsOnANumberUnlessSwitchedOff) {
  MouseRules mouse;
  mouse.press(Button::left, number);
  EXPECT_EQ(mouse.pressed(number), Pressed::block);
  EXPECT_EQ(mouse.release(Button::left, number), chord(number));

  mouse.set_left_click_chords(false);
  mouse.press(Button::left, number);
  EXPECT_EQ(mouse.pressed(number), Pressed::cell);
  EXPECT_EQ(mouse.release(Button::left, number), reveal(number));
}

TEST(MouseRules, AReleaseOffTheBoardCancels) {
  MouseRules mouse;
  mouse.press(Button::left, covered);
  mouse.press(Button::right, covered);
  EXPECT_FALSE(mouse.release(Button::right, outside));
  EXPECT_FALSE(mouse.release(Button::left, covered));
  EXPECT_FALSE(mouse.held());
}

TEST(MouseRules, APressOffTheBoardIsIgnored) {
  MouseRules mouse;
  EXPECT_FALSE(mouse.press(Button::left, outside));
  EXPECT_EQ(mouse.pressed(covered), Pressed::nothing);
  EXPECT_EQ(mouse.press(Button::right, covered), flag(covered));
  EXPECT_FALSE(mouse.release(Button::left, covered));
}

TEST(MouseRules, LosingFocusForgetsTheButtons) {
  MouseRules mouse;
  mouse.press(Button::left, covered);
  EXPECT_TRUE(mouse.held());
  mouse.forget();
  EXPECT_FALSE(mouse.release(Button::left, covered));
  EXPECT_EQ(mouse.press(Button::right, covered), flag(covered));
}

}  // namespace
}  // namespace uncover
