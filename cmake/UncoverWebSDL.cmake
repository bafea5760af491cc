# SDL2::SDL2 for the page, with only what drawing needs. SDL's own project takes minutes to configure under
# Emscripten, and Emscripten's port brings sound, game controllers and pixel formats that would double its weight.
include(UncoverFetch)
uncover_fetch_source(sdl2
  REPOSITORY https://github.com/libsdl-org/SDL.git TAG release-2.32.4
  DEBIAN_PATH pool/main/libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
  SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)

set(patterns "*.c" atomic/*.c cpuinfo/*.c events/*.c file/*.c loadso/dlopen/*.c render/*.c render/opengles2/*.c
  render/software/*.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/emscripten/*.c)
list(TRANSFORM patterns PREPEND "${sdl2_SOURCE_DIR}/src/")
file(GLOB sdl2_sources ${patterns})

# This release's list of WebGL's formats has ABGR32 where it means RGBA32. Left so, SDL converts every texture to BGRA,
# and what the page uploads by itself has red and blue swapped.
list(FILTER sdl2_sources EXCLUDE REGEX "/SDL_render_gles2.c$")
file(CONFIGURE OUTPUT sdl_render_webgl.c @ONLY CONTENT [[
#include "@sdl2_SOURCE_DIR@/src/SDL_internal.h"
#include "SDL_pixels.h"
#define SDL_PIXELFORMAT_ABGR32 SDL_PIXELFORMAT_RGBA32
#include "@sdl2_SOURCE_DIR@/src/render/opengles2/SDL_render_gles2.c"
]])

# Dear ImGui draws only triangles, so the software renderer needs no lines or points in any pixel format.
list(FILTER sdl2_sources EXCLUDE REGEX "/SDL_(blend|draw)(line|point).c$")
file(CONFIGURE OUTPUT sdl_no_lines.c CONTENT [[
#include "SDL.h"
int SDL_DrawPoints(SDL_Surface* s, const SDL_Point* p, int n, Uint32 c) { return SDL_Unsupported(); }
int SDL_DrawLines(SDL_Surface* s, const SDL_Point* p, int n, Uint32 c) { return SDL_Unsupported(); }
int SDL_BlendPoints(SDL_Surface* s, const SDL_Point* p, int n, SDL_BlendMode m, Uint8 r, Uint8 g, Uint8 b, Uint8 a) { return SDL_Unsupported(); }
int SDL_BlendLines(SDL_Surface* s, const SDL_Point* p, int n, SDL_BlendMode m, Uint8 r, Uint8 g, Uint8 b, Uint8 a) { return SDL_Unsupported(); }
]])

add_library(uncover_web_sdl STATIC ${sdl2_sources} "${CMAKE_CURRENT_BINARY_DIR}/sdl_no_lines.c" "${CMAKE_CURRENT_BINARY_DIR}/sdl_render_webgl.c")
add_library(SDL2::SDL2 ALIAS uncover_web_sdl)
target_include_directories(uncover_web_sdl SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
target_compile_options(uncover_web_sdl PRIVATE -w -fwrapv-pointer)
target_compile_definitions(uncover_web_sdl PRIVATE
  SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED SDL_SENSOR_DISABLED SDL_POWER_DISABLED
  SDL_HAVE_BLIT_0=0 SDL_HAVE_BLIT_1=0 SDL_HAVE_BLIT_N_RGB565=0 SDL_HAVE_BLIT_AUTO=0 SDL_HAVE_RLE=0 SDL_HAVE_YUV=0)
uncover_optimise_for_size(uncover_web_sdl)
