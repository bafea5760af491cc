// Holds every screen against its picture in pictures/. `./dev pictures` renews them.
#include <gmock/gmock.h>
#include <png.h>

#include <filesystem>

#include "frontend/canvas.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

namespace fs = std::filesystem;

ui::Image read_png(const fs::path& path) {
  png_image file{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_file(&file, path.c_str()) == 0) return {};
  file.format = PNG_FORMAT_RGBA;
  ui::Image image(static_cast<int>(file.width), static_cast<int>(file.height));
  return png_image_finish_read(&file, nullptr, image.pixels.data(), 0, nullptr) != 0 ? image : ui::Image();
}

void write_png(const fs::path& path, const ui::Image& image) {
  png_image file{.version = PNG_IMAGE_VERSION,
                 .width = static_cast<png_uint_32>(image.width),
                 .height = static_cast<png_uint_32>(image.height),
                 .format = PNG_FORMAT_RGBA};
  ASSERT_NE(png_image_write_to_file(&file, path.c_str(), 0, image.pixels.data(), 0, nullptr), 0) << path;
}

std::string_view bytes_in(const ui::Image& image) {
  return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(ui::Colour)};
}

/// The whole page, however far it scrolls.
ui::Image photograph(Headless& page) {
  const float height = std::exchange(page.view.height, std::max(page.view.height, page.interface.frame().height));
  page.draw();
  ui::Image image = paint(*ImGui::GetDrawData(), page.interface.ui().theme().page);
  page.view.height = height;
  return image;
}

class Pictures : public ::testing::TestWithParam<ui::Viewport> {};

std::string name_of(const ui::Viewport& view) {
  return std::string(view.width < 640 ? "phone" : "desktop") + (view.dark ? "_dark" : "_light");
}

TEST_P(Pictures, AreAsTheyWere) {
  if (!UNCOVER_PINNED_FONT) GTEST_SKIP() << "The pictures are set in the font that ./dev installs.";
  Disk disk;
  Headless page(disk, "#/", GetParam());
  tour(page, [&](const std::string& stop) {
    const std::string name = stop + "-" + name_of(GetParam()) + ".png";
    const fs::path reference = fs::path(UNCOVER_SOURCE_DIR) / "tests/frontend/pictures" / name;
    const ui::Image drawn = photograph(page);
    const ui::Image wanted = read_png(reference);
    if (drawn.width == wanted.width && bytes_in(drawn) == bytes_in(wanted)) return;
    if (std::getenv("UNCOVER_RENEW_PICTURES") != nullptr) return write_png(reference, drawn);
    write_png(fs::absolute(name), drawn);
    ADD_FAILURE() << fs::absolute(name) << " differs from " << reference << ". If it should, run ./dev pictures.";
  });
}

INSTANTIATE_TEST_SUITE_P(Screens, Pictures,
                         ::testing::Values(ui::Viewport{360, 640}, ui::Viewport{360, 640, 1, true},
                                           ui::Viewport{1280, 800}, ui::Viewport{1280, 800, 1, true}),
                         [](const auto& view) { return name_of(view.param); });

}  // namespace
}  // namespace uncover::testing
