// Each two bytes are a mouse event on a small board. Any such replay plays, and exports as the same game.
#include <fmt/format.h>

#include <algorithm>

#include "fuzzer.hpp"
#include "uncover/formats.hpp"

void uncover::fuzz(std::string_view input) {
  constexpr std::array<std::string_view, 8> codes{"lc", "lr", "rc", "rr", "mc", "mr", "sc", "uncover-hint"};
  const ByteView bytes = bytes_of(input);
  std::string text = fmt::format("Width: 5\nHeight: 4\nMines: 4\nMarks: {}\nBoard:\n000*0\n00000\n0*00*\n000*0\n",
                                 bytes.size() % 2 == 0 ? "on" : "off");
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    text += fmt::format("{} {} ({} {})\n", bytes[at] / 8 - 4, codes[bytes[at] % 8], bytes[at + 1] % 16 * 6 - 6,
                        bytes[at + 1] / 16 * 5 - 5);
  }
  const auto board = formats::read(text);
  require(board.has_value(), "a well-formed replay reads");
  if (!board->replay) return;

  const auto game = Game::on(std::make_shared<const Layout>(*board->layout), *board->replay);
  require(game && std::ranges::equal(game->log(), *board->replay), "the replay plays as it stands");
  const auto exported = formats::write(formats::Format::rawvf, *board->layout, {.log = *board->replay});
  require(formats::read(exported.value()).value() == *board, "the game is kept");
}
