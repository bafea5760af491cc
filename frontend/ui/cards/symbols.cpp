#include <algorithm>
#include <cmath>

#include "app/cards/cards.hpp"
#include "base/text.hpp"
#include "records/text/fold.hpp"
#include "support/text.hpp"
#include "ui/cards/artwork.hpp"

namespace uncover::ui {
namespace {

struct Picture {
  std::string_view name;
  Shape body;
  Colour colour;
  Shape detail;
  Colour detail_colour;
};

constexpr Colour gold = rgb(0xF2AE14);
constexpr Colour dark_gold = rgb(0xB97800);
constexpr Colour red = rgb(0xE23A4B);
constexpr Colour green = rgb(0x23A55A);
constexpr Colour white = rgb(0xFFFFFF);

constexpr std::array<Picture, 22> pictures{{
    {tr_later("cherry"),
     {"O7.5 16.5 3.6 O16.8 17.2 3.4", 1, true},
     red,
     {"M8 12.6 Q10 7 15 3.5 Q14.5 9 16.3 13.4 M15 3.5 Q18.5 3.5 20 6.5", 1.5F},
     green},
    {tr_later("lemon"),
     {"M3.5 17.5 C2.5 8 11 2.5 18 5.8 L20.5 6.5 C21.5 16 13 21.5 6 18.2 Z", 1.5F, true},
     rgb(0xF3CB1F),
     {"M7 12.5 Q8 8.8 12 7.8", 1.3F},
     white},
    {tr_later("bell"),
     {"M4.5 17 Q7 14.5 7 10 A12 10 5 180 360 Q17 14.5 19.5 17 Z", 1.6F, true},
     gold,
     {"M10.4 20 Q12 21.6 13.6 20 M12 3.2", 2},
     dark_gold},
    {tr_later("star"),
     {"M12 3.2 L14.6 9.1 L21 9.7 L16.2 14 L17.6 20.3 L12 17 L6.4 20.3 L7.8 14 L3 9.7 L9.4 9.1 Z", 1.4F, true},
     gold,
     {},
     {}},
    {tr_later("gem"),
     {"M7 4.5 L17 4.5 L21.3 9.8 L12 20.5 L2.7 9.8 Z", 1, true},
     rgb(0x22A7E6),
     {"M3.5 9.8 L20.5 9.8 M10 5 L8 9.8 L12 19.5 L16 9.8 L14 5", 0.8F},
     white},
    {tr_later("clover"),
     {"M8.2 7.2 M15.8 7.2 M8.2 14.2 M15.8 14.2", 8},
     green,
     {"M12 10.7 Q12.5 18 11 21.5 M9.5 10.7 L14.5 10.7 M12 8 L12 10.7", 1.1F},
     rgb(0x137A3D)},
    {tr_later("heart"), {"M12 20 C-2 11 5.5 0.5 12 7.5 C18.5 0.5 26 11 12 20 Z", 1.2F, true}, rgb(0xEC4B82), {}, {}},
    {tr_later("moon"),
     {"M19.7 15.6 A12 12 8.5 25 255 C6.5 11 12.5 18 19.7 15.6 Z", 1, true},
     rgb(0x8B7BF0),
     {"M17 5.5 L17 9.5 M15 7.5 L19 7.5", 1.2F},
     gold},
    {tr_later("sun"),
     {"O12 12 4 M12 2.8 L12 4.8 M12 19.2 L12 21.2 M2.8 12 L4.8 12 M19.2 12 L21.2 12 M5.5 5.5 L6.9 6.9 M17.1 17.1 L18.5 "
      "18.5 M18.5 5.5 L17.1 6.9 M6.9 17.1 L5.5 18.5",
      1.8F, true},
     rgb(0xF5811F),
     {},
     {}},
    {tr_later("crown"),
     {"M3.5 7.5 L8.3 11.5 L12 4.5 L15.7 11.5 L20.5 7.5 L18.7 18.5 L5.3 18.5 Z", 1.4F, true},
     rgb(0x9A55E0),
     {"M8.3 15.5 M12 15.5 M15.7 15.5", 2},
     gold},
    {tr_later("coin"), {"O12 12 8.3", 1.4F, true}, gold, {"O12 12 6 M12 9.3 L12 14.7", 1.3F}, dark_gold},
    {tr_later("seven"), {"M6.5 5.5 L17.5 5.5 Q11.5 11 10.5 19", 3.8F}, red, {}, {}},
    {tr_later("apple"),
     {"M12 8 C4 3.5 1.5 13 7 19.5 Q9.3 21.8 12 20.3 Q14.7 21.8 17 19.5 C22.5 13 20 3.5 12 8 Z", 1, true},
     red,
     {"M12 8 Q11.8 5.5 10.5 3.8 M12.8 5.2 Q14 2.3 17 2.8 Q16 5.6 12.8 5.2 Z", 1.2F, true},
     green},
    {tr_later("grapes"),
     {"M6.6 9.5 M12 9.5 M17.4 9.5 M9.3 14.3 M14.7 14.3 M12 19.1", 5.1F},
     rgb(0x8E44C9),
     {"M12 6.5 L12 3 M12 5.5 Q14 2 17.5 3.5 Q15.5 6.5 12 5.5 Z", 1.2F, true},
     green},
    {tr_later("horseshoe"),
     {"M7.6 4.8 C1.5 14 7 19.3 12 19.3 C17 19.3 22.5 14 16.4 4.8", 4.2F},
     rgb(0x7C8AA5),
     {"M6.4 7.3 M5.4 12.4 M8 17.6 M16 17.6 M18.6 12.4 M17.6 7.3", 1.3F},
     white},
    {tr_later("bolt"), {"M14 2.5 L5 13.5 L11 13.5 L9.5 21.5 L19 10 L13 10 Z", 1.2F, true}, gold, {}, {}},
    {tr_later("key"),
     {"O7.8 7.8 3.9 M10.8 10.8 L20 20 M18.3 18.3 L16 20.6 M15.2 15.2 L13.2 17.2", 2.6F},
     gold,
     {"M4.9 7 Q5.2 5.3 7 4.9", 0.9F},
     white},
    {tr_later("anchor"),
     {"O12 4.8 2 M12 7 L12 20.5 M8.3 10 L15.7 10 M4 13.8 Q5 20 12 20.5 Q19 20 20 13.8 L17.3 15.3 M4 13.8 L6.7 15.3", 2},
     rgb(0x2F74C0),
     {},
     {}},
    {tr_later("skull"),
     {"M8 20.5 L8 17 C0.5 13 3.5 3.3 12 3.3 C20.5 3.3 23.5 13 16 17 L16 20.5 Z", 1.4F, true},
     rgb(0xC5CAD8),
     {"O8.6 11.3 1.7 O15.4 11.3 1.7 M12 14.3 L12.6 15.6 L11.4 15.6 Z M10.6 18.6 L10.6 20.6 M13.4 18.6 L13.4 20.6", 1,
      true},
     rgb(0x23263A)},
    {tr_later("chest"),
     {"M3.5 19.5 L3.5 10 Q3.5 5 8 5 L16 5 Q20.5 5 20.5 10 L20.5 19.5 Z", 1.2F, true},
     rgb(0x9A5B2B),
     {"M3.6 11.3 L20.4 11.3 M7 5.2 L7 19.4 M17 5.2 L17 19.4 M11 10.5 L13 10.5 L13 14 L11 14 Z", 1.4F, true},
     gold},
    {tr_later("shell"),
     {"M9 20 L9 18 L3.2 11.5 C3.2 2 20.8 2 20.8 11.5 L15 18 L15 20 Z", 1.4F, true},
     rgb(0xF58C86),
     {"M12 17 L12 6 M10.6 17 L7 8 M13.4 17 L17 8", 0.9F},
     white},
    {tr_later("fish"),
     {"M3 12 Q10 3 17 10.8 L21 7.5 L21 16.5 L17 13.2 Q10 21 3 12 Z", 1.2F, true},
     rgb(0x14A9B8),
     {"M7 11.2 M10.3 9.3 Q11.8 12 10.3 14.7", 1.3F},
     white},
}};

/// Where a name would be too small to read, as beside itself in the pay table, its initials stand for it.
std::string_view legible_part(std::string_view name, Rect rect) {
  constexpr float least_area_of_a_letter = 22;
  constexpr float always = 8;
  if (static_cast<float>(count_characters(name)) <= std::max(rect.width * rect.height / least_area_of_a_letter, always))
    return name;
  std::string_view rest = name;
  for (int letter = 0; letter < 2; ++letter) take_character(rest);
  return name.substr(0, name.size() - rest.size());
}

}  // namespace

std::vector<std::string_view> picture_names() {
  std::vector<std::string_view> names(pictures.size());
  std::ranges::transform(pictures, names.begin(), &Picture::name);
  return names;
}

bool is_picture(std::string_view text, std::string_view name) { return records::fold(text.substr(0, 16)) == name; }

bool draw_picture(Painter& painter, Rect rect, std::string_view name) {
  const auto picture = std::ranges::find(pictures, records::fold(name.substr(0, 16)), &Picture::name);
  if (picture == pictures.end()) return false;
  painter.shape(rect, picture->body, picture->colour);
  if (picture->detail.path != nullptr) painter.shape(rect, picture->detail, picture->detail_colour);
  return true;
}

void draw_symbol(Ui& ui, Rect rect, const scratch::Symbol& symbol, const app::CardLook& look, const Theme& theme) {
  Painter& painter = ui.painter();
  const std::string_view picture = look.picture_of(symbol.name);
  const bool chosen = picture != symbol.name;
  const std::string name = chosen ? std::string(picture) : app::symbol_text(symbol.name);
  const std::string_view words = legible_part(name, rect);
  Colour ink = theme.numbers[crc32(bytes_of(symbol.name)) % 6];
  if (symbol.impact) {
    const Tone tone = symbol.impact == scratch::Impact::miss ? Tone::bad : Tone::accent;
    painter.fill(rect.centred(rect.width * 1.15F, rect.height * (chosen ? 1.15F : 0.8F)), wash_of(theme, tone),
                 rect.height * 0.2F);
    ink = ink_of(theme, tone);
    if (!chosen) return lettering(painter, rect.inset(0, rect.height * 0.1F), words, {rect.height * 0.45F, true}, ink);
  }
  if (!draw_picture(painter, rect, picture))
    lettering(painter, rect.inset(-rect.width * 0.12F), words, {rect.height * 0.78F, true}, ink);
}

}  // namespace uncover::ui
