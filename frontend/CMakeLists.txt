# Dependencies point one way: platform → ui → app → records → engine.
include(UncoverImGui)
include(UncoverCards)
include(UncoverFonts)

add_library(uncover_app STATIC)
uncover_sources(uncover_app app app/boards app/jobs app/play app/scratch app/storage)
uncover_layer(uncover_app app)
uncover_embed_cards(uncover_app)
uncover_precompile(uncover_app <uncover/game.hpp> <uncover/scratch.hpp> <uncover/solver.hpp>)
target_link_libraries(uncover_app PUBLIC uncover_records)

add_library(uncover_ui STATIC)
uncover_sources(uncover_ui ui ui/graphics ui/screens ui/widgets)
uncover_layer(uncover_ui ui)
uncover_embed_fonts(uncover_ui)
uncover_precompile(uncover_ui <ui/ui.hpp>)
target_link_libraries(uncover_ui PUBLIC uncover_app uncover_imgui)
set_source_files_properties(ui/screens/help.cpp PROPERTIES COMPILE_DEFINITIONS UNCOVER_VERSION="${PROJECT_VERSION}")
# These fill pixels in every frame of a zoom.
uncover_optimise_files_for_speed(ui/graphics/image.cpp ui/graphics/board_tiles.cpp)

if(EMSCRIPTEN)
  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/platform/web/bridge/imports.js")
  function(uncover_web_module target name)
    add_executable(${target})
    uncover_sources(${target} platform/web/bridge ${ARGN})
    uncover_layer(${target} platform)
    uncover_unity(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs LINK_DEPENDS "${imports}")
    target_link_options(${target} PRIVATE --no-entry "--js-library=${imports}" -sMODULARIZE -sEXPORT_ES6
      -sMAXIMUM_MEMORY=2GB -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile -sTEXTDECODER=2)
  endfunction()

  uncover_web_module(uncover_worker worker platform/web/worker)
  target_link_libraries(uncover_worker PRIVATE uncover_app)
  target_link_options(uncover_worker PRIVATE -sENVIRONMENT=worker -sFILESYSTEM=0)

  uncover_web_module(uncover_web uncover platform/sdl platform/web)
  target_link_libraries(uncover_web PRIVATE uncover_ui uncover_imgui_sdl idbfs.js)
  target_link_options(uncover_web PRIVATE -Os -sENVIRONMENT=web -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,createContext)
  add_dependencies(uncover_web uncover_worker)
else()
  find_package(Threads REQUIRED)
  find_package(Fontconfig REQUIRED)
  # The folder store is a library of its own, so that its tests need no window.
  add_library(uncover_desktop_storage STATIC)
  uncover_sources(uncover_desktop_storage platform/desktop/storage)
  uncover_layer(uncover_desktop_storage platform)
  target_link_libraries(uncover_desktop_storage PUBLIC uncover_app)

  add_executable(uncover-desktop)
  uncover_sources(uncover-desktop platform/sdl platform/desktop)
  uncover_precompile(uncover-desktop)
  target_link_libraries(uncover-desktop PRIVATE uncover_desktop_storage uncover_ui uncover_imgui_sdl Threads::Threads
    Fontconfig::Fontconfig)
  set_source_files_properties(platform/desktop/main.cpp PROPERTIES COMPILE_DEFINITIONS UNCOVER_VERSION="${PROJECT_VERSION}")
endif()
