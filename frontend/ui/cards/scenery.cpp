// The artwork of tickets. A scene keeps its subjects to the edges, as the title and the cells take the middle.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/random.hpp"
#include "ui/cards/artwork.hpp"

namespace uncover::ui {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

Point heading_of(float turn) { return {std::cos(turn * whole_turn), std::sin(turn * whole_turn)}; }

/// Places are shares of the sheet, and lengths hundredths of its shorter side, so a scene suits any proportions.
struct Sheet {
  Painter& painter;
  Rect rect;
  Palette palette;
  float unit = std::min(rect.width, rect.height) / 100;

  Point at(float across, float down, Point further = {}) const {
    return rect.origin() + Point{rect.width * across, rect.height * down} + further * unit;
  }
  Rect square(Point centre, float side) const { return Rect{centre.x, centre.y}.centred(side * unit, side * unit); }
  Colour shade(float share) const { return mix(palette.paper, print::black, share); }
  Colour tint(float share) const { return mix(palette.paper, print::white, share); }

  std::vector<Point> round(Point centre, float across, float down) const {
    std::vector<Point> points(across * unit > 30 ? 64 : 20);
    for (float step = 0; Point& point : points) {
      const Point way = heading_of(step++ / static_cast<float>(points.size()));
      point = centre + Point{way.x * across, way.y * down} * unit;
    }
    return points;
  }
  void oval(Point centre, float across, float down, Colour colour) const {
    painter.polygon(round(centre, across, down), colour);
  }
  void disc(Point centre, float radius, Colour colour) const { oval(centre, radius, radius, colour); }
  /// Its corners are lengths from `origin`, clockwise.
  void polygon(Point origin, std::vector<Point> corners, Colour colour) const {
    for (Point& corner : corners) corner = origin + corner * unit;
    painter.polygon(corners, colour);
  }
  void line(Point origin, std::vector<Point> points, float width, Colour colour) const {
    for (Point& point : points) point = origin + point * unit;
    painter.polyline(points, colour, width * unit);
  }
  void picture(Point centre, float side, std::string_view name) const {
    draw_picture(painter, square(centre, side), name);
  }
  void sparkle(Point centre, float side, Colour colour) const {
    painter.shape(square(centre, side), print::sparkle, colour);
  }
  void rays(Point centre, int count, Colour colour) const {
    draw_rays(painter, centre, rect.width + rect.height, count, 0, colour);
  }
  void cloud(Point centre, float size, Colour colour) const {
    for (const Point puff : {Point{-1.1F, 0.3F}, {1.1F, 0.3F}, {0, 0.3F}})
      oval(centre + puff * (size * unit), size * 0.9F, size * 0.6F, colour);
    disc(centre + Point{-0.2F, -0.2F} * (size * unit), size * 0.9F, colour);
  }
  /// Calls `draw` for the left edge and the right, with the way that leads inwards.
  template <typename Draw>
  void both_sides(Draw draw) const {
    draw(0.0F, 1.0F);
    draw(1.0F, -1.0F);
  }
};

void draw_sunburst(const Sheet& sheet) {
  sheet.painter.fade(sheet.rect, sheet.shade(0.4F));
  sheet.rays(sheet.at(0.5F, 0.55F), 18, print::white.faded(0.11F));
  sheet.both_sides([&](float edge, float in) {
    for (const auto& [down, side] : {std::pair{0.09F, 9.0F}, {0.3F, 4.0F}, {0.52F, 6.0F}, {0.72F, 4.0F}, {0.9F, 8.0F}})
      sheet.sparkle(sheet.at(edge, down + edge * 0.04F, {in * (2 + side * 0.7F), 0}), side, sheet.palette.trim);
  });
}

void draw_orchard(const Sheet& sheet) {
  constexpr Colour leaf = rgb(0x2F9E44);
  constexpr Colour dark_leaf = rgb(0x1E7A38);
  sheet.painter.fade(sheet.rect, rgb(0xFFF6C9));
  sheet.rays(sheet.at(0.5F, 0.75F), 20, print::white.faded(0.22F));
  sheet.cloud(sheet.at(0.06F, 0.36F), 6, print::white);
  sheet.cloud(sheet.at(0.95F, 0.43F), 5, print::white);
  const float wide = sheet.rect.width / sheet.unit;
  sheet.oval(sheet.at(0.85F, 1), wide * 0.7F, 30, rgb(0x9BD65B));
  sheet.oval(sheet.at(0.1F, 1), wide * 0.65F, 24, rgb(0x69BF45));
  sheet.oval(sheet.at(0.6F, 1), wide * 0.75F, 12, rgb(0x45A63C));
  sheet.both_sides([&](float edge, float in) {
    const Point foot = sheet.at(edge, 1, {in * 6, -13 - edge * 5});
    sheet.polygon(foot, {{-1, -16}, {1, -16}, {1.7F, 0}, {-1.7F, 0}}, rgb(0x7A4A24));
    for (const Point bough : {Point{-4.5F, -18}, {4.5F, -18}}) sheet.disc(foot + bough * sheet.unit, 6, dark_leaf);
    sheet.disc(foot + Point{0, -23} * sheet.unit, 7.5F, leaf);
    for (const Point fruit : {Point{-3, -25}, {3, -23}, {-1, -19}, {5, -16}, {-5, -16}})
      sheet.disc(foot + fruit * sheet.unit, 1.3F, edge == 0 ? rgb(0xF0383F) : print::gold);
    sheet.picture(sheet.at(edge, 0, {in * 7.5F, 17}), 13, edge == 0 ? "cherry" : "lemon");
    for (const Point bough : {Point{0, 8}, {9, 3}, {18, -2}})
      sheet.disc(sheet.at(edge, 0, {in * bough.x, bough.y}), 7, dark_leaf);
    for (const Point bough : {Point{1, 3}, {11, -2}}) sheet.disc(sheet.at(edge, 0, {in * bough.x, bough.y}), 7, leaf);
  });
}

void draw_night(const Sheet& sheet) {
  constexpr Colour moonlight = rgb(0xFFF1BF);
  static constexpr Shape crescent{"M20.5 16 A12 12 9.4 25 255 C6 11 12.5 18.5 20.5 16 Z", 0.6F, true};
  sheet.painter.fade(sheet.rect, mix(sheet.palette.paper, rgb(0xC85CC9), 0.75F));
  Random random(11);
  const auto share = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  for (int star = 0; star < 70; ++star)
    sheet.disc(sheet.at(share(), share() * 0.85F), star % 4 == 0 ? 0.45F : 0.28F, moonlight.faded(0.3F + share() / 2));
  const Point moon = sheet.at(1, 0, {-10, 11});
  for (const float glow : {15.0F, 11.5F, 8.5F}) sheet.disc(moon, glow, moonlight.faded(0.06F));
  sheet.painter.shape(sheet.square(moon, 14), crescent, moonlight);
  const Point plough = sheet.at(0, 0, {5, 7});
  const std::vector<Point> stars{{7, 0}, {1, 5}, {3, 13}, {0, 21}, {4, 28}};
  sheet.line(plough, stars, 0.3F, moonlight.faded(0.45F));
  for (const Point star : stars) sheet.sparkle(plough + star * sheet.unit, star.y == 5 ? 7 : 4, sheet.palette.trim);
  sheet.polygon(sheet.at(1, 0.45F), {{-8, 5.4F}, {2, -7}, {-7, 6.4F}}, moonlight.faded(0.5F));
  sheet.sparkle(sheet.at(1, 0.45F, {-7.5F, 6}), 5, print::white);
  for (const auto& [across, height] : {std::pair{0.05F, 34.0F}, {0.5F, 24.0F}, {0.95F, 30.0F}, {0.28F, 20.0F}}) {
    const Point foot = sheet.at(across, 1);
    sheet.polygon(foot, {{0, -height}, {height * 1.2F, 0}, {-height * 1.2F, 0}}, sheet.shade(0.1F));
    sheet.polygon(foot, {{0, -height}, {height * 1.2F, 0}, {height * 0.2F, 0}}, sheet.tint(0.13F));
  }
  sheet.both_sides([&](float edge, float in) {
    for (const Point pine : {Point{3, 20}, {9, 14}, {15, 9}})
      sheet.polygon(sheet.at(edge, 1, {in * pine.x, 0}), {{0, -pine.y}, {4.5F, 0}, {-4.5F, 0}}, sheet.shade(0.6F));
  });
}

void draw_vault(const Sheet& sheet) {
  constexpr Colour old_gold = rgb(0xB97800);
  const Colour trim = sheet.palette.trim;
  const float wide = sheet.rect.width / sheet.unit;
  const float high = sheet.rect.height / sheet.unit;
  for (int step = 0; static_cast<float>(step) * 11 < wide + high; ++step) {
    const auto along = static_cast<float>(step) * 11;
    sheet.line(sheet.at(0, 0), {{along, 0}, {along - high, high}}, 0.3F, trim.faded(0.16F));
    sheet.line(sheet.at(1, 0), {{-along, 0}, {high - along, high}}, 0.3F, trim.faded(0.16F));
  }
  sheet.painter.fade(sheet.rect, sheet.shade(0.6F));
  const Point door = sheet.at(0.5F, 0.5F, {0, 20});
  sheet.disc(door, 49, old_gold);
  sheet.disc(door, 48, trim);
  sheet.disc(door, 46.5F, mix(old_gold, print::black, 0.25F));
  sheet.disc(door, 41.5F, trim);
  sheet.disc(door, 40.7F, sheet.shade(0.5F));
  for (int bolt = 0; bolt < 28; ++bolt)
    sheet.disc(door + heading_of(static_cast<float>(bolt) / 28) * (44 * sheet.unit), 1.1F, trim);
  sheet.both_sides([&](float edge, float in) {
    for (const auto& [inward, coins] : {std::pair{4.0F, 8}, {13.0F, 4}}) {
      for (int coin = 0; coin < coins; ++coin) {
        const Point middle = sheet.at(edge, 1, {in * inward + (coin % 3 == 1 ? 0.6F : 0), -2.3F * coin - 2});
        sheet.oval(middle + Point{0, 1.2F * sheet.unit}, 5, 2, old_gold);
        sheet.oval(middle, 5, 2, print::gold);
      }
    }
    sheet.picture(sheet.at(edge, 0, {in * 9, 10}), 11, edge == 0 ? "key" : "gem");
    sheet.sparkle(sheet.at(edge, 0, {in * 6, 23}), 5, trim);
    sheet.sparkle(sheet.at(edge, 1, {in * 8, -23}), 6, print::white);
  });
}

void draw_sea(const Sheet& sheet) {
  constexpr Colour timber = rgb(0x3A2418);
  constexpr Colour sail = rgb(0xFFF4DC);
  sheet.painter.fade({sheet.rect.x, sheet.rect.y, sheet.rect.width, sheet.rect.height - 20 * sheet.unit},
                     rgb(0xFFA94D));
  sheet.rays(sheet.at(0.5F, 1, {0, -24}), 20, print::white.faded(0.08F));
  sheet.disc(sheet.at(0.5F, 1, {0, -24}), 22, rgb(0xFFE08A));
  sheet.cloud(sheet.at(0.95F, 0.26F), 5, sail);
  sheet.picture(sheet.at(0, 0, {9, 10}), 11, "skull");
  for (const Point gull : {Point{-10, 8}, {-6, 13}})
    sheet.line(sheet.at(1, 0, gull), {{-3, 0}, {-1.4F, -0.8F}, {0, 0.8F}, {1.4F, -0.8F}, {3, 0}}, 0.55F, sail);

  const Point isle = sheet.at(1, 1, {-4, -24});
  sheet.oval(isle, 15, 6, rgb(0xF7D488));
  sheet.line(isle, {{0, -3}, {0.4F, -11}, {-0.6F, -18}, {-2.5F, -24}}, 1.7F, timber);
  for (const Point tip : {Point{-10, 5}, {-9, -3}, {-1, -8}, {8, -4}, {9, 5}}) {
    const Point side = Point{tip.y, -tip.x} * 0.2F;
    sheet.polygon(isle + Point{-2.5F, -24} * sheet.unit, {{}, tip * 0.5F + side, tip, tip * 0.5F - side},
                  rgb(0x15703F));
  }
  const Point ship = sheet.at(0, 1, {7, -25});
  sheet.line(ship, {{0, 0}, {0, -24}}, 0.7F, timber);
  sheet.polygon(ship, {{0.8F, -20}, {7, -5.5F}, {0.8F, -5.5F}}, sail);
  sheet.polygon(ship, {{-0.8F, -17}, {-0.8F, -5.5F}, {-6.5F, -5.5F}}, sail);
  sheet.polygon(ship, {{0, -24}, {5, -22.5F}, {0, -21}}, rgb(0xE23A4B));
  sheet.polygon(ship, {{-8, -4}, {9, -4}, {5, 3}, {-5, 3}}, timber);
  for (int swell = 0; swell < 4; ++swell) {
    const auto depth = static_cast<float>(swell);
    const Colour water = mix(rgb(0x2CC0CF), sheet.shade(0.3F), depth / 3.5F);
    const Point start = sheet.at(0, 1, {-4 * depth, -21 + 6 * depth});
    sheet.painter.fill({sheet.rect.x, start.y, sheet.rect.width, sheet.rect.bottom() - start.y}, water);
    for (Point crest = start; crest.x < sheet.rect.right() + 6 * sheet.unit; crest.x += 10 * sheet.unit)
      sheet.oval(crest, 6, 2.6F, water);
  }
}

struct Scenery {
  Palette palette;
  std::string_view emblem;
  void (*draw)(const Sheet&);
};

/// By `app::Scene`.
constexpr std::array<Scenery, app::scene_names.size()> sceneries{{
    {{rgb(0x4A46D6), rgb(0xFFD84D), rgb(0xC3C8D8)}, "star", draw_sunburst},
    {{rgb(0x8AD6F7), rgb(0xD3273E), rgb(0xE9BC4B)}, "cherry", draw_orchard},
    {{rgb(0x171B54), rgb(0xFFD873), rgb(0xB9BEE6)}, "moon", draw_night},
    {{rgb(0x7D1238), rgb(0xF2C14E), rgb(0xE2B447)}, "crown", draw_vault},
    {{rgb(0x0B5470), rgb(0xF7C66B), rgb(0xDDA071)}, "chest", draw_sea},
}};

}  // namespace

Palette palette_of(const app::CardLook& look) {
  const auto colour = [&](app::Ink ink) {
    const std::optional<std::uint32_t> chosen = look.colours[std::to_underlying(ink)];
    return chosen ? rgb(*chosen) : sceneries[std::to_underlying(look.scene)].palette.of(ink);
  };
  return {colour(app::Ink::paper), colour(app::Ink::trim), colour(app::Ink::foil)};
}

std::string_view emblem_of(app::Scene scene) { return sceneries[std::to_underlying(scene)].emblem; }

void draw_rays(Painter& painter, Point centre, float length, int count, float turn, Colour colour) {
  const float step = 1 / static_cast<float>(count);
  for (int ray = 0; ray < count; ++ray) {
    const float from = turn + step * static_cast<float>(ray);
    painter.polygon(
        std::array{centre, centre + heading_of(from) * length, centre + heading_of(from + step / 2) * length}, colour);
  }
}

void draw_paper(Ui& ui, Rect rect, const app::CardLook& look) {
  Painter& painter = ui.painter();
  const Palette palette = palette_of(look);
  // A clip has square corners, so the frame is wide enough to hide them.
  const float frame = std::min(rect.width, rect.height) > 180 ? 5 : 3;
  const Sheet sheet{painter, rect.inset(frame - 1), palette};
  painter.shadow(rect, print::black.faded(0.3F), 2.6F * frame);
  if (rect.bottom() < ui.scroll || rect.y > ui.scroll + ui.view.height) return;
  painter.push_clip(sheet.rect);
  painter.fill(sheet.rect, palette.paper);
  sceneries[std::to_underlying(look.scene)].draw(sheet);
  painter.pop_clip();
  painter.outline(rect, palette.trim, 2.2F * frame, frame);
}

}  // namespace uncover::ui
