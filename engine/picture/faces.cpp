// A look is learnt from the board itself. Digits show which ground is open. Covers either have a ground of their own
// or stand out by a bevel. A digit is known by its shape and its colour together, and a flag by its warm colour.
#include "picture/faces.hpp"

#include <algorithm>
#include <limits>

namespace uncover::vision {
namespace {

using Inks = std::array<std::uint32_t, 8>;

/// The usual colours of the digits: Windows', gentler ones for a light ground, and pale ones for a dark ground.
constexpr std::array<Inks, 3> palettes{{
    {0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080},
    {0x1C5CC0, 0x207630, 0xC82C28, 0x6030A0, 0x8C4804, 0x087078, 0x1C2024, 0x646468},
    {0x80B8FC, 0x78D484, 0xFF8884, 0xCCA0F8, 0xF8B860, 0x60D8DC, 0xF0F0F0, 0xA4B0BC},
}};

/// Between a plain cell's noise and the faintest digit.
constexpr float inked = 14;
constexpr float digit_shaped = 0.7F;
/// Grounds that are further apart than this are not one colour under different light.
constexpr float other_ground = 70;
constexpr float flag_warmth = 9;
constexpr float ruled_out = 9;

float digit_likeness(const Traits& cell) { return std::ranges::max(cell.likeness.digits); }

bool shows_digit(const Traits& cell) {
  return cell.busyness > inked && digit_likeness(cell) > std::max(digit_shaped, cell.likeness.mine);
}

/// The cell that is in the middle of those that `counts`, when they are in order of `key`.
template <typename Counts, typename Key>
std::optional<Traits> typical(std::span<const Traits> cells, Counts counts, Key key) {
  std::vector<Traits> chosen;
  std::ranges::copy_if(cells, std::back_inserter(chosen), counts);
  if (chosen.empty()) return std::nullopt;
  std::ranges::stable_sort(chosen, {}, key);
  return chosen[chosen.size() / 2];
}

float lightness_of(const Traits& cell) { return cell.ground.luma(); }

class Look {
 public:
  static std::optional<Look> of(std::span<const Traits> cells) {
    Look look;
    const auto is_bare = [](const Traits& cell) { return cell.busyness < inked; };
    // A flag can pass for a digit, but never for one that is not warm.
    const auto is_cool_digit = [](const Traits& cell) { return shows_digit(cell) && cell.ink.warmth() < flag_warmth; };
    const auto is_flat_digit = [](const Traits& cell) { return shows_digit(cell) && cell.relief < least_bevel; };
    // A 1 is slim, and so leaves the ground cleanest.
    const auto is_one = [&](const Traits& cell) {
      return is_cool_digit(cell) && cell.likeness.digits[0] == digit_likeness(cell);
    };
    auto digit = typical(cells, is_one, lightness_of);
    if (!digit) digit = typical(cells, is_cool_digit, lightness_of);
    if (!digit) digit = typical(cells, is_flat_digit, lightness_of);
    if (digit) look.open_ = digit->ground;
    look.has_digits_ = digit.has_value();
    // A line on only two sides of each cell gives open ones some relief too.
    const float flat = digit ? std::max(typical(cells, shows_digit, &Traits::relief)->relief, 0.0F) : 0;

    const auto is_apart = [&](const Traits& cell) {
      return !is_cool_digit(cell) && (cell.ground - look.open_).length() > other_ground;
    };
    const auto is_raised = [flat](const Traits& cell) { return cell.relief > flat + least_bevel; };
    // Ink tints the ground beside it, so bare cells decide, unless every cover has a flag.
    const bool has_bare_covers = std::ranges::any_of(
        cells, [&](const Traits& cell) { return is_bare(cell) && (is_apart(cell) || is_raised(cell)); });
    const auto count = [&](auto has) {
      return std::ranges::count_if(cells,
                                   [&](const Traits& cell) { return has(cell) && is_bare(cell) == has_bare_covers; });
    };
    const auto raised = count(is_raised);
    if (digit && 2 * count(is_apart) > raised) {
      look.cover_ = typical(cells, is_apart, lightness_of)->ground;
    } else if (raised > 0) {
      const float highest = std::ranges::max(cells, {}, &Traits::relief).relief;
      const auto is_high = [highest](const Traits& cell) { return cell.relief > highest / 2; };
      look.bevel_ = typical(cells, is_high, &Traits::relief)->relief;
      if (!digit) look.open_ = typical(cells, is_raised, lightness_of)->ground;
    } else {
      // Only tiles of a strong colour can be told from squared paper before the first click.
      const auto tile = typical(cells, is_bare, lightness_of);
      if (digit || !tile || tile->ground.blue - tile->ground.red < other_ground) return std::nullopt;
      look.cover_ = tile->ground;
    }
    look.choose_inks(cells);
    return look;
  }

  Evidence weigh(const Traits& cell) const {
    const float cover = coveredness(cell);
    const float against_open = std::max(cover, 0.0F) * 3;
    const float against_cover = std::max(-cover, 0.0F) * 3;
    const float ink = std::clamp((cell.busyness - inked) / 3, -ruled_out, ruled_out);
    const float warmth = std::clamp((cell.ink.warmth() - flag_warmth) / 3, -3.0F, 3.0F);
    const float flag = std::min(ink, warmth);

    Evidence evidence;
    evidence[Face::zero] = against_open + std::max(ink, 0.0F);
    evidence[Face::covered] = against_cover + std::max(flag, 0.0F);
    evidence[Face::flag] = against_cover + std::max(-flag, 0.0F);
    std::array<float, 8> misfits{};
    for (int digit = 0; digit < 8; ++digit)
      misfits[digit] = (1 - cell.likeness.digits[digit]) * 10 + std::min(off_colour(cell, (*inks_)[digit]), 3.0F);
    const float least = std::ranges::min(misfits);
    for (int digit = 0; digit < 8; ++digit)
      evidence[number_face(digit + 1)] = against_open + std::max(-ink, 0.0F) + misfits[digit] - least;

    const Face face = evidence.best();
    const bool is_digit = is_number(face) && face != Face::zero;
    const bool off_ground = cover_ ? (cell.ground - (is_number(face) ? open_ : *cover_)).length() > other_ground
                                   : !is_digit && (cell.ground - open_).length() > other_ground;
    const bool is_no_digit =
        is_digit && (least > 5 || cell.likeness.mine > cell.likeness.digits[number_of(face) - 1] + 0.05F);
    if (is_no_digit || (off_ground && !is_digit)) {
      // Taking it for covered claims nothing about the board.
      for (float& against : evidence.against) against += Evidence::clear / 2;
      evidence[Face::covered] = 0;
    }
    evidence.strange =
        is_no_digit || off_ground || (face == Face::covered && ink > 1) || (is_number(face) && !has_digits_);
    return evidence;
  }

 private:
  /// 1 for a typical cover, and -1 for a typical open cell.
  float coveredness(const Traits& cell) const {
    if (!cover_) return std::clamp(cell.relief / bevel_ * 3 - 1, -1.0F, 1.0F);
    const Rgb between = *cover_ - open_;
    return std::clamp((cell.ground - open_).dot(between) / between.dot(between) * 2 - 1, -1.0F, 1.0F);
  }

  /// By the angle between the ink that is seen and this one. It is 1 at about 14°.
  static float off_colour(const Traits& cell, std::uint32_t ink) {
    const Rgb expected = hex(ink) - cell.ground;
    const Rgb apart = cell.ink * (1 / (cell.ink.length() + 1e-3F)) - expected * (1 / (expected.length() + 1e-3F));
    return apart.length() * 4;
  }

  void choose_inks(std::span<const Traits> cells) {
    inks_ = &*std::ranges::min_element(palettes, {}, [&](const Inks& inks) {
      float misfit = 0;
      for (const Traits& cell : cells) {
        if (!shows_digit(cell) || coveredness(cell) > 0) continue;
        const auto& digits = cell.likeness.digits;
        misfit += off_colour(cell, inks[std::ranges::max_element(digits) - digits.begin()]);
      }
      return misfit;
    });
  }

  bool has_digits_ = false;
  Rgb open_;
  /// Empty if covers differ by their bevel alone.
  std::optional<Rgb> cover_;
  float bevel_ = 0;
  const Inks* inks_ = nullptr;
};

}  // namespace

Face Evidence::best(std::optional<Face> except) const {
  Evidence others = *this;
  if (except) others[*except] = std::numeric_limits<float>::max();
  return static_cast<Face>(std::ranges::min_element(others.against) - others.against.begin());
}

std::optional<std::vector<Evidence>> weigh_faces(std::span<const Traits> cells) {
  const auto look = Look::of(cells);
  if (!look) return std::nullopt;
  std::vector<Evidence> evidence;
  evidence.reserve(cells.size());
  for (const Traits& cell : cells) evidence.push_back(look->weigh(cell));
  return evidence;
}

}  // namespace uncover::vision
