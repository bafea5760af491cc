// What a ticket is printed with: its scenery, its symbols and its lettering.
#pragma once

#include "app/jobs/card_look.hpp"
#include "ui/kit/frame/ui.hpp"
#include "uncover/scratch.hpp"

namespace uncover::ui {

/// A ticket is a printed thing, and has the same colours in every theme.
struct Palette {
  Colour paper, trim, foil;

  Colour of(app::Ink ink) const { return ink == app::Ink::paper ? paper : ink == app::Ink::trim ? trim : foil; }
};
Palette palette_of(const app::CardLook& look);

namespace print {
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour gold = rgb(0xFFC933);
inline constexpr Colour tile = rgb(0xFFFDF6);
inline constexpr Shape sparkle{"M12 1 Q13 11 23 12 Q13 13 12 23 Q11 13 1 12 Q11 11 12 1 Z", 0.4F, true};
}  // namespace print

/// The scene in its frame, of any proportions.
void draw_paper(Ui& ui, Rect rect, const app::CardLook& look);
/// The built-in picture that stands for a scene.
std::string_view emblem_of(app::Scene scene);
/// `count` wedges from `centre`, turned by that share of a whole turn.
void draw_rays(Painter& painter, Point centre, float length, int count, float turn, Colour colour);

std::vector<std::string_view> picture_names();
/// Whether `text` names that built-in picture.
bool is_picture(std::string_view text, std::string_view name);
/// False if there is none of that name, in any case.
bool draw_picture(Painter& painter, Rect rect, std::string_view name);
/// Its picture, or else its name. `theme` is that of the ground that it stands on.
void draw_symbol(Ui& ui, Rect rect, const scratch::Symbol& symbol, const app::CardLook& look, const Theme& theme);

/// Text in the largest type up to `font` in which all of it fits, on as many lines as that takes.
void lettering(Painter& painter, Rect rect, std::string_view text, Font font, Colour colour,
               Align align = Align::centre);
/// A card's name on its paper.
void title_lettering(Painter& painter, Rect rect, std::string_view title, float size, const Palette& palette);

}  // namespace uncover::ui
