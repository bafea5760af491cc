// Writes the replay formats that Uncover only reads, as the programs that own them do.
#pragma once

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string>

#include "uncover/replay.hpp"

namespace uncover::testing {

/// The lowest `length` bytes, highest first.
inline std::string big(std::int64_t number, int length = 1) {
  std::string bytes;
  while (length-- > 0) bytes += static_cast<char>(number >> 8 * length);
  return bytes;
}

inline std::string zeros(std::size_t count) { return std::string(count, '\0'); }
inline std::string counted_text(const std::string& text) { return big(std::ssize(text)) + text; }

/// The number of mines, and the place of each.
inline std::string mine_list(const replay::Recording& game, int counted_from, bool row_first = false) {
  std::string places;
  for (int index = 0; index < game.size.cells(); ++index) {
    if ((game.mines[index / 8] >> index % 8 & 1) == 0) continue;
    const std::string row = big(game.size.cell(index).row + counted_from);
    const std::string column = big(game.size.cell(index).column + counted_from);
    places += row_first ? row + column : column + row;
  }
  return big(std::ssize(places) / 2, 2) + places;
}

inline std::string board_bytes(const replay::Recording& game, int counted_from) {
  return big(game.size.width) + big(game.size.height) + mine_list(game, counted_from);
}

inline std::string as_avf(const replay::Recording& game) {
  std::string bytes = big(52) + "zzzz" + big(6) + big(game.size.width - 1) + big(game.size.height - 1) +
                      mine_list(game, 1, true) + "ab[c" + big(game.rules.question_marks ? 17 : 127) +
                      counted_text("[3|W8H8M10|9.3.2021.18:05:41:3372|9.18:05:50:9901|B14T10.53]") + "\3\5\11\14\3";
  for (const replay::PointerEvent& event : game.events) {
    const std::int64_t seconds = event.time_ms / 1000 + 1;
    bytes += big(std::array{1, 3, 5, 9, 17, 33, 65, 11}[static_cast<std::size_t>(event.input)]) + big(event.at.x >> 8) +
             big(seconds) + big(event.at.x) + big(event.time_ms / 10 % 100) + big(event.at.y >> 8) + big(seconds >> 8) +
             big(event.at.y);
  }
  return bytes + zeros(40) + "cs=0123456\r89abcdef\rRealTime: 9.53\r" + game.credits.player +
         "\rMinesweeper Arbiter 0.52.3. Copyright";
}

inline std::string as_old_evf(const replay::Recording& game, int version) {
  const Layout layout = replay::layout_of(game).value();
  std::string bytes = big(version) + big(0xA0) + (version >= 3 ? big(0) : "") + big(game.size.height) +
                      big(game.size.width) + big(layout.mines(), 2) + big(game.cell_size) + big(0, 2) +
                      big(measure(layout).bbbv, 2) + big(0, 3) + "Program" + zeros(1) + game.credits.player + zeros(3) +
                      "1615313141372000" + zeros(version >= 2 ? 4 : 3);
  for (const std::uint8_t mines : game.mines) {
    int reversed = 0;
    for (int bit = 0; bit < 8; ++bit) reversed |= (mines >> bit & 1) << (7 - bit);
    bytes += big(reversed);
  }
  for (const replay::PointerEvent& event : game.events) {
    bytes += big(static_cast<int>(event.input) + 1) + big(event.time_ms, 3) + big(event.at.x, 2) + big(event.at.y, 2);
  }
  return bytes + (version % 2 == 0 ? zeros(33) : big(255));
}

inline std::string as_evfs(std::initializer_list<std::string> games) {
  std::string bytes = big(0) + big(32, 2);
  for (const std::string& game : games) bytes += "game" + zeros(1) + big(std::ssize(game), 4) + game + zeros(32);
  return bytes;
}

/// Leaves out the first press. `early_flags` is that section's bytes.
inline std::string as_rmv(const replay::Recording& game, int version, const std::string& early_flags = "") {
  std::string events;
  for (std::size_t index = 1; index < game.events.size(); ++index) {
    const auto [time_ms, input, at] = game.events[index];
    const replay::PointerEvent& last = game.events[index - 1];
    const replay::Pixel step{at.x - last.at.x, at.y - last.at.y};
    if (version == 2 && input == replay::Input::move && std::abs(step.x) < 8 && std::abs(step.y) < 8) {
      events += big(28) + big(time_ms - last.time_ms) + big((step.x & 15) << 4 | (step.y & 15));
    } else {
      events += big(static_cast<int>(input) + 1) + big(time_ms, 3) + big(0) + big(at.x + (version == 1 ? 12 : 0), 2) +
                big(at.y + (version == 1 ? 56 : 0), 2) + big(9) + zeros(2);
    }
  }
  std::string lengths;
  std::string sections;
  const auto add = [&](const std::string& section, int length_size = 2) {
    lengths += big(std::ssize(section), length_size);
    sections += section;
  };
  if (version == 1) add("LEVEL:Custom#");
  add("Vienna Minesweeper Copyright");
  add(big(1, 2) + counted_text(game.credits.player));
  add(big(1615313141, 4) + board_bytes(game, 0));
  add(early_flags);
  add(big(game.rules.question_marks ? 1 : 0) + zeros(3) + (version == 2 ? zeros(2) + big(game.cell_size) : ""));
  if (version == 2) add(zeros(2));
  add(events + big(16) + zeros(8), 4);
  add(zeros(18));
  return "*rmv" + big(version, 2) + (version == 2 ? big(0x0105, 2) : "") + zeros(4) + lengths + sections;
}

/// Calls `visit(event, buttons)` with the bits of the left, right and middle buttons as given.
inline void for_each_sample(const replay::Recording& game, std::array<int, 3> bits, auto visit) {
  int buttons = 0;
  for (const replay::PointerEvent& event : game.events) {
    if (event.input != replay::Input::move) buttons ^= bits[(static_cast<std::size_t>(event.input) - 1) / 2];
    visit(event, buttons);
  }
}

/// `year` is 2005 for version 0.97, or 2006 or 2007.
inline std::string as_mvf(const replay::Recording& game, int year) {
  constexpr int key = 12345;
  const bool early = year == 2005;
  const double a = std::sqrt(key);
  const double b = std::sqrt(key + 1000);
  const double c = std::sqrt(a + 1000);
  const double d = std::sqrt(b + 1000);
  std::string digits;
  for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c), std::sin(std::sqrt(a) + 1000),
                             std::cos(d), std::sin(d)}) {
    digits += fmt::format("{:08.0f}", std::abs(value) * 1e8);
  }
  std::string bytes = counted_text("Minesweeper Clone") + counted_text(fmt::format("2004-{}", year)) +
                      counted_text(std::string(24, 'x')) + counted_text("version") + zeros(early ? 13 : 10) + big(3) +
                      big(9) + big(2021, 2) + big(18) + big(5) + big(41) + big(1) + big(1) + zeros(early ? 14 : 4) +
                      board_bytes(game, 1) + counted_text(game.credits.player) + big(key, 2) +
                      big(std::ssize(game.events), 3);
  for_each_sample(game, {4, 1, 2}, [&](const replay::PointerEvent& event, std::int64_t bits) {
    const std::int64_t x = event.at.x;
    const std::int64_t y = event.at.y;
    bits |= early ? y << 3 | x << 12 | event.time_ms / 10 % 100 << 21 | event.time_ms / 1000 << 28
                  : (y + 32) << 3 | (x + 32) << 14 | event.time_ms << 25;
    std::string sample = zeros(early ? 5 : 6);
    for (char digit = '0'; digit <= '9'; ++digit) {
      for (std::size_t place = 0; place < 8 * sample.size(); ++place) {
        if (digits[place] == digit)
          sample[place / 8] |= static_cast<char>((std::exchange(bits, bits >> 1) & 1) << place % 8);
      }
    }
    bytes += sample;
  });
  return bytes + zeros(32);
}

/// `version` is 96, 76 or 75.
inline std::string as_old_mvf(const replay::Recording& game, int version) {
  std::string bytes = board_bytes(game, 0) + zeros(2);
  for_each_sample(game, {1, 4, 2}, [&](const replay::PointerEvent& event, int buttons) {
    bytes += big(event.time_ms / 1000) + big(event.time_ms / 10 % 100) + big(buttons) + big(event.at.x, 2) +
             big(event.at.y, 2) + big(0);
  });
  bytes += big(game.events.back().time_ms / 1000, 2) + big(game.events.back().time_ms / 10 % 100);
  if (version >= 76) bytes += fmt::format("{:<100}", game.credits.player);
  return bytes + (version == 96 ? zeros(1) + std::string(20, 'x') + zeros(1) : "0123456789");
}

}  // namespace uncover::testing
