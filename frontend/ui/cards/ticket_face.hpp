// A ticket as it is seen, on the table or as the designer's sample.
#pragma once

#include "app/cards/foil.hpp"
#include "app/cards/prize_words.hpp"
#include "ui/cards/artwork.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// The title stands over the cells and the plaque under them, or on a wide ticket both stand beside them.
class TicketFace {
 public:
  TicketFace(Ui& ui, Rect rect, Size size, const app::CardLook& look);

  /// The height at which a ticket of that width has no room to spare.
  static float height_for(float width, Size size);

  /// All that is printed on every ticket of the card.
  void draw_blank(const std::string& name, const std::string& small_print) const;
  void draw_symbols(const app::PlayedCard& played, bool with_wins) const;
  void draw_foil(Graphics& graphics, const app::Foil& foil) const;
  void draw_plaque(const std::string& text, app::Luck luck = app::Luck::none) const;

  float side() const { return cells.width / static_cast<float>(size.width); }
  Rect square(Cell cell) const;

  Rect whole, title, cells, plaque, footer;
  Size size;

 private:
  Rect tile(Cell cell) const;
  void draw_wins(const scratch::Evaluation& evaluation) const;

  Ui& ui_;
  const app::CardLook& look_;
  Palette palette_;
};

/// The moment of a win, `age_ms` after the last foil came off. Draw it last, as it spills over the page.
void celebrate(Ui& ui, const TicketFace& face, app::Luck luck, const scratch::Amount& reward, double age_ms);

}  // namespace uncover::ui
