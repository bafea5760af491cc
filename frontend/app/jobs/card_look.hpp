// How a card looks. It changes no prize, and stands in a config under "look".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "uncover/scratch.hpp"

namespace uncover::app {

/// The artwork behind the cells.
enum class Scene : std::uint8_t { rays, orchard, night, vault, sea };
inline constexpr std::array<std::string_view, 5> scene_names{"rays", "orchard", "night", "vault", "sea"};

/// What can be given a colour.
enum class Ink : std::uint8_t { paper, trim, foil };
inline constexpr std::array<std::string_view, 3> ink_names{"paper", "trim", "foil"};

inline constexpr std::size_t most_picture_bytes = 64;

struct SymbolPicture {
  std::string symbol;
  /// The name of a built-in picture, or else an emoji or any other text.
  std::string picture;
};

struct CardLook {
  Scene scene = Scene::rays;
  /// As 0xRRGGBB, by `Ink`. One that is unset is the scene's own.
  std::array<std::optional<std::uint32_t>, ink_names.size()> colours = {};
  std::vector<SymbolPicture> pictures = {};

  /// A symbol that was given no picture goes by its name.
  std::string_view picture_of(const std::string& symbol) const {
    for (const SymbolPicture& each : pictures) {
      if (each.symbol == symbol) return each.picture;
    }
    return symbol;
  }
};

/// "#1A2B3C".
std::string colour_text(std::uint32_t colour);
std::optional<std::uint32_t> parse_colour(std::string_view text);

/// The look of a config that has one. What it cannot use is added to `warnings`. For jobs alone, as it parses JSON.
std::optional<CardLook> read_look(std::string_view config, std::vector<scratch::Diagnostic>& warnings);
/// As JSON, or empty for the look that a card has anyway.
std::string write_look(const CardLook& look);

}  // namespace uncover::app
