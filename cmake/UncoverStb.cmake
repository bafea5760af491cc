# uncover_stb_image decodes PNG and JPEG. uncover_stb_image_write encodes them.
include(UncoverFetch)
uncover_fetch_source(stb
  REPOSITORY https://github.com/nothings/stb.git TAG 5c205738c191bcb0abc65c4febfa9bd25ff35234
  DEBIAN_PATH pool/main/libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
  SHA256 a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74 NEWER_PACKAGE libstb)

file(CONFIGURE OUTPUT stb_image.c CONTENT [[
#include <stdlib.h>
/* A small PNG can unpack to far more than its pixels. The largest picture that is accepted needs less than this. */
#define MOST_BYTES 400000000
#define STBI_MALLOC(size) ((size) > MOST_BYTES ? NULL : malloc(size))
#define STBI_REALLOC(block, size) ((size) > MOST_BYTES ? NULL : realloc(block, size))
#define STBI_FREE free
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
]])
file(CONFIGURE OUTPUT stb_image_write.c CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
foreach(part stb_image stb_image_write)
  add_library(uncover_${part} STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${part}.c")
  target_include_directories(uncover_${part} SYSTEM PUBLIC "${stb_SOURCE_DIR}")
  # Its bit buffers shift into the sign on purpose.
  target_compile_options(uncover_${part} PRIVATE $<$<BOOL:${UNCOVER_SANITIZE}>:-fno-sanitize=shift>)
endforeach()
