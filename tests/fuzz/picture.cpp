// The input draws a board of any faces, and then scribbles on it. What is read has numbers that agree, or is refused.
#include "../engine/picture/screenshots.hpp"
#include "fuzzer.hpp"
#include "uncover/guesses.hpp"

void uncover::fuzz(std::string_view input) {
  const auto take = [&input](int bound) {
    const int byte = input.empty() ? 0 : static_cast<std::uint8_t>(input.front());
    input.remove_prefix(input.empty() ? 0 : 1);
    return byte % bound;
  };
  const testing::Scene scene{1 + take(80), 1 + take(80), take(20) - 10.0, take(20) - 10.0, 10 + take(80) / 8.0};
  Position drawn{{{5, 5}, 0}, std::vector<Face>(25)};
  for (Face& face : drawn.faces) face = static_cast<Face>(take(static_cast<int>(Face::mine) + 1));
  Pixels picture = testing::screenshot_of(drawn, scene);
  while (!input.empty()) {
    const int x = take(picture.width);
    const int y = take(picture.height);
    const int channel = take(4);
    picture.rgba[4 * (y * picture.width + x) + channel] = static_cast<std::uint8_t>(take(256));
  }

  const auto reading = read_picture(picture);
  if (!reading) return require_readable(reading.error());
  const PictureArea grid = reading->grid;
  require(grid.x >= 0 && grid.y >= 0 && grid.x + grid.width <= picture.width && grid.y + grid.height <= picture.height,
          "the grid is in the picture");
  const auto contradiction = find_contradiction(reading->position);
  require(contradiction.has_value(), "the position is well formed");
  require(!*contradiction || (*contradiction)->reason >= ContradictionReason::too_few_mines, "its numbers agree");
  for (const auto& [cell, other] : reading->doubtful) {
    const Size size = reading->position.spec.size;
    require(size.contains(cell) && other != reading->position.faces[size.index(cell)], "a doubt names another face");
  }
}
