// Each two bytes are a mouse event on a small board. Any such replay plays, and exports as the same game.
#include <fmt/format.h>

#include "recording.hpp"

void uncover::fuzz(std::string_view input) {
  constexpr auto codes =
      std::to_array({"lc", "lr", "rc", "rr", "mc", "mr", "sc", "uncover-hint", "mv", "mt", "pf", "cc"});
  const ByteView bytes = bytes_of(input);
  const auto switched = [&](int bit) { return !bytes.empty() && (bytes.back() >> bit & 1) != 0 ? "on" : "off"; };
  std::string text = fmt::format(
      "Width: 5\nHeight: 4\nMines: 2\nMarks: {}\nSuperClick: {}\nDestructiveOpenings: "
      "{}\nBoard:\n00000\n00000\n0000*\n000*0\n",
      switched(0), switched(1), switched(2));
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    text += fmt::format("{} {} ({} {})\n", bytes[at] / 12 - 4, codes[bytes[at] % 12], bytes[at + 1] % 16 * 6 - 6,
                        bytes[at + 1] / 16 * 5 - 5);
  }
  const auto board = formats::read(text);
  require(board.has_value(), "a well-formed replay reads");
  check_recording(*board);
}
