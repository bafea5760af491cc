#include "../../engine/picture/files.hpp"
#include "../../engine/picture/screenshots.hpp"
#include "pictures/picture_file.hpp"
#include "workload.hpp"

namespace uncover::bench {
namespace {

/// An Expert board in a window that is otherwise full of blocks the size of letters.
Pixels busy_window() {
  constexpr testing::Scene scene{1920, 1080, 480.5, 270.5, 31.25};
  Pixels picture = testing::screenshot_of(testing::half_played(expert, 1), scene);
  for (int y = 0; y < scene.height; ++y) {
    for (int x = 0; x < scene.width; ++x) {
      const bool is_clear = (x > 440 && x < 1460 && y > 230 && y < 810) || y % 22 > 11;
      if (!is_clear && derive_seed(x / 2, y / 4) % 3 == 0)
        std::fill_n(&picture.rgba[4 * static_cast<std::size_t>(y * scene.width + x)], 3, 30);
    }
  }
  return picture;
}

Step decode_and_read(std::string file) {
  return [file = std::move(file)](std::uint64_t, Counters&) {
    return read_picture(pictures::decode(file).value()).value().position.faces.size();
  };
}

}  // namespace

std::vector<Workload> picture_workloads() {
  return {{"screenshot/png", [] { return decode_and_read(testing::png_of(busy_window())); }},
          {"screenshot/jpeg", [] { return decode_and_read(testing::jpeg_of(busy_window(), 85)); }}};
}

}  // namespace uncover::bench
