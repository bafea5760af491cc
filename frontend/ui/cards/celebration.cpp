// A win throws sparks. A big one adds coins and a medal that counts the prize up, and a huge one fills the window.
#include <algorithm>
#include <cmath>

#include "app/cards/cards.hpp"
#include "support/random.hpp"
#include "ui/cards/ticket_face.hpp"

namespace uncover::ui {
namespace {

struct Fanfare {
  double length_ms;
  int pieces;
  /// In ticket widths.
  float reach;
};

constexpr Fanfare fanfare_of(app::Luck luck) {
  if (luck == app::Luck::win) return {1100, 36, 0.8F};
  return luck == app::Luck::big_win ? Fanfare{2800, 130, 1.2F} : Fanfare{4200, 320, 2.2F};
}

void throw_pieces(Ui& ui, Rect ticket, Fanfare fanfare, bool with_coins, double age_ms) {
  constexpr double flight_ms = 1100;
  Random random(3);
  const auto spread = [&] { return static_cast<float>(random.below(2001)) / 1000 - 1; };
  const float reach = ticket.width * fanfare.reach;
  for (int piece = 0; piece < fanfare.pieces; ++piece) {
    const Point velocity{spread() * reach * 0.75F, (spread() * 0.5F - 1.1F) * reach};
    const double thrown_ms = (fanfare.length_ms - flight_ms) * piece / fanfare.pieces;
    const auto age = static_cast<float>((age_ms - thrown_ms) / flight_ms);
    if (age < 0 || age >= 1) continue;
    const Point at = ticket.centre() + velocity * age + Point{0, reach * 1.7F * age * age};
    const Rect place = Rect{at.x, at.y}.centred(space::xl, space::xl);
    if (with_coins && piece % 2 == 0) {
      draw_picture(ui.painter(), place.inset(-space::xs), "coin");
    } else {
      const Colour colour = piece % 3 == 0 ? print::gold : theme_for(/*dark=*/true, false).numbers[piece % 7];
      ui.painter().shape(place, print::sparkle, colour.faded(std::min(1.0F, 4 * (1 - age))));
    }
  }
}

/// It rises to the prize, and stands there for the rest of the time.
std::string counted_up(const scratch::Amount& reward, double share) {
  const double prize = to_double(reward);
  if (share >= 1 || prize > 1e15) return app::amount_text(reward);
  return app::amount_text({std::to_string(std::llround(prize * (1 - std::pow(1 - share, 3))))});
}

constexpr double swell_ms = 260;

void draw_burst(Painter& painter, Rect inside, float grown, double age_ms) {
  painter.fill(inside, rgb(0xF26B0F).faded(0.94F * grown), radius::control);
  painter.push_clip(inside);
  draw_rays(painter, inside.centre(), inside.width + inside.height, 14, static_cast<float>(age_ms / 14'000),
            rgb(0xFFB830).faded(grown));
  painter.pop_clip();
}

void draw_medal(Painter& painter, Rect inside, app::Luck luck, const scratch::Amount& reward, float grown,
                double age_ms) {
  constexpr double count_ms = 1100;
  constexpr Colour ribbon = rgb(0x8F0C26);
  const bool huge = luck == app::Luck::huge_win;
  Rect medal = inside.centred(inside.width * (huge ? 1.04F : 0.84F) * grown, inside.height * (huge ? 0.44F : 0.36F));
  painter.shadow(medal, print::black, radius::card);
  painter.fill(medal, ribbon, radius::card);
  painter.outline(medal, print::gold, radius::card, space::xs);
  if (grown < 1) return;
  medal = medal.inset(space::l, space::m);
  const Rect first = medal.cut_top(medal.height * 0.36F);
  lettering(painter, first, huge ? tr("Huge win!") : tr("Big win!"), {first.height, true}, print::white);
  lettering(painter, medal, counted_up(reward, (age_ms - swell_ms) / count_ms), {medal.height, true}, print::gold);
}

}  // namespace

void celebrate(Ui& ui, const TicketFace& face, app::Luck luck, const scratch::Amount& reward, double age_ms) {
  const Fanfare fanfare = fanfare_of(luck);
  if (luck < app::Luck::win || !ui.motion() || age_ms >= fanfare.length_ms) return;
  ui.redraw_in(0);
  const bool big = luck > app::Luck::win;
  const Rect inside = face.whole.inset(space::xs);
  const auto grown = static_cast<float>(std::min({age_ms / swell_ms, (fanfare.length_ms - age_ms) / swell_ms, 1.0}));
  if (big) draw_burst(ui.painter(), inside, grown, age_ms);
  throw_pieces(ui, face.whole, fanfare, big, age_ms);
  if (big) draw_medal(ui.painter(), inside, luck, reward, grown, age_ms);
}

}  // namespace uncover::ui
