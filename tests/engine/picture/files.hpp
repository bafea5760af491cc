#pragma once

#include <stb_image_write.h>

#include <string>

#include "uncover/picture.hpp"

namespace uncover::testing {

inline void append_to_file(void* file, void* bytes, int size) {
  static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
}

inline std::string png_of(const Pixels& picture) {
  std::string file;
  stbi_write_png_to_func(append_to_file, &file, picture.width, picture.height, 4, picture.rgba.data(), 0);
  return file;
}

inline std::string jpeg_of(const Pixels& picture, int quality) {
  std::string file;
  stbi_write_jpg_to_func(append_to_file, &file, picture.width, picture.height, 4, picture.rgba.data(), quality);
  return file;
}

}  // namespace uncover::testing
