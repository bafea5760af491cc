#include <algorithm>
#include <cmath>

#include "records/text/fold.hpp"
#include "ui/screens/scratch/scratch_widgets.hpp"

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

constexpr std::array<Picture, 12> pictures{{
    {"cherry",
     {"O7.5 16.5 3.6 O16.8 17.2 3.4", 1, true},
     red,
     {"M8 12.6 Q10 7 15 3.5 Q14.5 9 16.3 13.4 M15 3.5 Q18.5 3.5 20 6.5", 1.5F},
     green},
    {"lemon",
     {"M3.5 17.5 C2.5 8 11 2.5 18 5.8 L20.5 6.5 C21.5 16 13 21.5 6 18.2 Z", 1.5F, true},
     rgb(0xF3CB1F),
     {"M7 12.5 Q8 8.8 12 7.8", 1.3F},
     white},
    {"bell",
     {"M4.5 17 Q7 14.5 7 10 A12 10 5 180 360 Q17 14.5 19.5 17 Z", 1.6F, true},
     gold,
     {"M10.4 20 Q12 21.6 13.6 20 M12 3.2", 2},
     dark_gold},
    {"star",
     {"M12 3.2 L14.6 9.1 L21 9.7 L16.2 14 L17.6 20.3 L12 17 L6.4 20.3 L7.8 14 L3 9.7 L9.4 9.1 Z", 1.4F, true},
     gold,
     {},
     {}},
    {"gem",
     {"M7 4.5 L17 4.5 L21.3 9.8 L12 20.5 L2.7 9.8 Z", 1, true},
     rgb(0x22A7E6),
     {"M3.5 9.8 L20.5 9.8 M10 5 L8 9.8 L12 19.5 L16 9.8 L14 5", 0.8F},
     white},
    {"clover",
     {"M8.2 7.2 M15.8 7.2 M8.2 14.2 M15.8 14.2", 8},
     green,
     {"M12 10.7 Q12.5 18 11 21.5 M9.5 10.7 L14.5 10.7 M12 8 L12 10.7", 1.1F},
     rgb(0x137A3D)},
    {"heart", {"M12 20 C-2 11 5.5 0.5 12 7.5 C18.5 0.5 26 11 12 20 Z", 1.2F, true}, rgb(0xEC4B82), {}, {}},
    {"moon",
     {"M19.7 15.6 A12 12 8.5 25 255 C6.5 11 12.5 18 19.7 15.6 Z", 1, true},
     rgb(0x8B7BF0),
     {"M17 5.5 L17 9.5 M15 7.5 L19 7.5", 1.2F},
     gold},
    {"sun",
     {"O12 12 4 M12 2.8 L12 4.8 M12 19.2 L12 21.2 M2.8 12 L4.8 12 M19.2 12 L21.2 12 M5.5 5.5 L6.9 6.9 M17.1 17.1 L18.5 "
      "18.5 M18.5 5.5 L17.1 6.9 M6.9 17.1 L5.5 18.5",
      1.8F, true},
     rgb(0xF5811F),
     {},
     {}},
    {"crown",
     {"M3.5 7.5 L8.3 11.5 L12 4.5 L15.7 11.5 L20.5 7.5 L18.7 18.5 L5.3 18.5 Z", 1.4F, true},
     rgb(0x9A55E0),
     {"M8.3 15.5 M12 15.5 M15.7 15.5", 2},
     gold},
    {"coin", {"O12 12 8.3", 1.4F, true}, gold, {"O12 12 6 M12 9.3 L12 14.7", 1.3F}, dark_gold},
    {"seven", {"M6.5 5.5 L17.5 5.5 Q11.5 11 10.5 19", 3.8F}, red, {}, {}},
}};

}  // namespace

void draw_symbol(Ui& ui, Rect rect, const scratch::Symbol& symbol) {
  Painter& painter = ui.painter();
  const auto picture =
      std::ranges::find(pictures, records::fold(std::string_view(symbol.name).substr(0, 16)), &Picture::name);
  if (picture != pictures.end() && !symbol.impact) {
    painter.shape(rect, picture->body, picture->colour);
    if (picture->detail.path != nullptr) painter.shape(rect, picture->detail, picture->detail_colour);
    return;
  }
  const Theme& theme = ui.theme();
  Colour ink = theme.numbers[crc32(bytes_of(symbol.name)) % 6];
  if (symbol.impact) {
    const Tone tone = symbol.impact == scratch::Impact::miss ? Tone::bad : Tone::accent;
    painter.fill(rect.centred(rect.width * 1.1F, rect.height * 0.7F), wash_of(theme, tone), rect.height * 0.2F);
    ink = ink_of(theme, tone);
  }
  const Font font{std::round(rect.height * (symbol.impact ? 0.42F : 0.62F)), true};
  // A name may be as long as its config, and only its start could ever show.
  constexpr std::size_t most_bytes = 200;
  painter.fitted_text(rect, std::string_view(symbol.name).substr(0, most_bytes), font, ink, Align::centre);
}

}  // namespace uncover::ui
