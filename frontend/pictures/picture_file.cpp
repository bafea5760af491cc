#include "pictures/picture_file.hpp"

#include <stb_image.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

#include "support/bytes.hpp"

namespace uncover::pictures {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t png_size_at = 16;

int png_number(const std::uint8_t* bytes) { return (bytes[0] & 127) << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3]; }

bool is_png_or_jpeg(std::string_view bytes) {
  return bytes.starts_with(png_signature) || bytes.starts_with("\xFF\xD8\xFF");
}

/// The library would make up the rest of it.
bool is_unfinished_jpeg(std::string_view bytes) {
  constexpr std::string_view start_of_scan = "\xFF\xDA";
  constexpr std::string_view end_of_image = "\xFF\xD9";
  return !bytes.starts_with(png_signature) && bytes.find(end_of_image, bytes.find(start_of_scan)) == bytes.npos;
}

}  // namespace

bool is_picture(std::string_view bytes) {
  constexpr std::array<std::pair<std::size_t, std::string_view>, 5> others{
      {{0, "GIF87a"}, {0, "GIF89a"}, {8, "WEBPVP8"}, {4, "ftypheic"}, {4, "ftypavif"}}};
  return is_png_or_jpeg(bytes) || std::ranges::any_of(others, [bytes](const auto& mark) {
           return bytes.size() > mark.first && bytes.substr(mark.first).starts_with(mark.second);
         });
}

Result<Pixels> decode(std::string_view bytes) {
  if (!is_png_or_jpeg(bytes)) return fail("Only PNG and JPEG pictures can be read. Save it as one of those.");
  const auto damaged = [] { return fail("This picture is damaged or cut short."); };
  const std::uint8_t* data = bytes_of(bytes).data();
  const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  if (is_unfinished_jpeg(bytes)) return damaged();
  Pixels picture;
  if (bytes.starts_with(png_signature) && bytes.size() >= png_size_at + 8) {
    // The library would call a PNG of over a gigabyte of pixels damaged.
    picture = {png_number(data + png_size_at), png_number(data + png_size_at + 4)};
  } else if (stbi_info_from_memory(data, size, &picture.width, &picture.height, nullptr) == 0) {
    return damaged();
  }
  if (const auto fits = check_picture_size(picture.width, picture.height); !fits) return std::unexpected(fits.error());
  const std::unique_ptr<std::uint8_t, decltype(&stbi_image_free)> rgba(
      stbi_load_from_memory(data, size, &picture.width, &picture.height, nullptr, STBI_rgb_alpha), stbi_image_free);
  if (!rgba) return damaged();
  picture.rgba.assign(rgba.get(), rgba.get() + std::size_t{4} * picture.width * picture.height);
  return picture;
}

}  // namespace uncover::pictures
