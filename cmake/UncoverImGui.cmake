# uncover_imgui: Dear ImGui alone, which is all that the interface needs. uncover_imgui_sdl: its SDL2 back ends.
include(UncoverFetch)
uncover_fetch_source(imgui
  REPOSITORY https://github.com/ocornut/imgui.git TAG v1.92.2b COMMIT 45acd5e0e82f4c954432533ae9985ff0e1aad6d5
  DEBIAN_PATH pool/main/i/imgui/imgui_1.92.2b+ds.orig.tar.xz
  SHA256 e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48 NEWER_PACKAGE imgui)

add_library(uncover_imgui STATIC)
foreach(part imgui imgui_draw imgui_tables imgui_widgets)
  target_sources(uncover_imgui PRIVATE "${imgui_SOURCE_DIR}/${part}.cpp")
endforeach()
target_include_directories(uncover_imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
# With SSE it takes an approximate square root, and so draws other pixels on Intel than on AMD or in the page.
target_compile_definitions(uncover_imgui PUBLIC IMGUI_USE_WCHAR32 IMGUI_DISABLE_OBSOLETE_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_SSE)
target_compile_features(uncover_imgui PUBLIC cxx_std_17)
uncover_optimise_for_size(uncover_imgui)
uncover_optimise_under_sanitizers(uncover_imgui)

add_library(uncover_imgui_sdl STATIC "${imgui_SOURCE_DIR}/backends/imgui_impl_sdlrenderer2.cpp")
target_include_directories(uncover_imgui_sdl SYSTEM PUBLIC "${imgui_SOURCE_DIR}/backends")
if(EMSCRIPTEN)
  include(UncoverWebSDL)
else()
  find_package(SDL2 REQUIRED)
  # Only the desktop edits text through Dear ImGui.
  target_sources(uncover_imgui_sdl PRIVATE
    "${imgui_SOURCE_DIR}/backends/imgui_impl_sdl2.cpp" "${imgui_SOURCE_DIR}/misc/cpp/imgui_stdlib.cpp")
endif()
target_link_libraries(uncover_imgui_sdl PUBLIC uncover_imgui SDL2::SDL2)
