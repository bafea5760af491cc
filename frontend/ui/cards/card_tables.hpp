// A card's odds and prizes, as the player and the designer see them.
#pragma once

#include "app/cards/cards.hpp"
#include "ui/cards/artwork.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// The return that can be relied on most.
double return_of(const scratch::Odds& odds);
/// Each of these marks a figure that is only sampled.
std::string return_text(const scratch::Odds& odds);
std::string hit_rate_text(const scratch::Odds& odds);
std::string spread_text(const scratch::Odds& odds);
/// A ticket's small print. `odds` is null while they are not known.
std::string odds_line(const scratch::Odds* odds);
std::string chance_text(double chance);

struct Bar {
  std::string name;
  /// From 0 to 1.
  double size = 0;
  bool muted = false;
};
void bar_chart(Ui& ui, Column& column, std::span<const Bar> bars);
/// Of a return over 100%, and of prizes too rare for the simulation.
void odds_warnings(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::PayTable& table);
/// How likely each size of prize is, and how the figures were found.
void prize_chart(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::Amount& bet);
void odds_card(Ui& ui, Column& column, app::CardOdds& odds, const scratch::PayTable* table);

void draw_area(Ui& ui, Rect rect, Size size, const scratch::Area& area, Colour colour);
void draw_rule_picture(Ui& ui, Rect rect, Size size, const scratch::Rule& rule);
void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss,
                    const app::CardLook& look);

void bet_row(Ui& ui, Column& column, const std::vector<scratch::Amount>& bets, int chosen,
             std::function<void(int)> choose);
/// For a grid of cells: the arrows move `cursor`, and Space or Enter acts on it.
std::function<bool(const KeyEvent&)> cursor_keys(Cell& cursor, Size size, std::function<void(Cell)> act);
/// Says how many of a list are not shown, if any.
void note_the_rest(Ui& ui, Column& column, std::size_t all, std::size_t shown);

}  // namespace uncover::ui
