# Dependencies point one way: platform → ui → app → records → engine. The kit sees only base and the engine.
include(UncoverImGui)
include(UncoverAssets)
include(UncoverCards)
include(UncoverFonts)
include(UncoverLanguages)

# A library of the front end: the folder `layer`, with the sub-folders that follow. Each of them is compiled as one file.
function(uncover_frontend_library target layer)
  add_library(${target} STATIC)
  foreach(part IN LISTS ARGN)
    uncover_sources(${target} ${layer}/${part})
    file(GLOB sources "${layer}/${part}/*.cpp")
    string(MAKE_C_IDENTIFIER ${part} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  uncover_layer(${target} ${layer})
  uncover_unity(${target})
  uncover_precompile(${target} <uncover/game.hpp> <uncover/scratch.hpp> <uncover/solver.hpp>)
endfunction()

add_library(uncover_base STATIC)
uncover_sources(uncover_base base)
uncover_layer(uncover_base base)
uncover_add_languages(uncover_base)
target_link_libraries(uncover_base PUBLIC uncover_engine_internal)

uncover_frontend_library(uncover_app app base text storage jobs core board shelf daily
  home game learn replay analysis boards statistics cards scratch designer space program)
uncover_embed_cards(uncover_app)
target_link_libraries(uncover_app PUBLIC uncover_base uncover_records PRIVATE uncover_pictures)

uncover_frontend_library(uncover_kit ui/kit paint look frame widgets)
uncover_embed_fonts(uncover_kit)
uncover_optimise_under_sanitizers(uncover_kit)
target_link_libraries(uncover_kit PUBLIC uncover_base uncover_imgui)

uncover_frontend_library(uncover_ui ui page board interface screens/daily screens/home screens/game screens/learn screens/replay screens/analysis
  screens/boards screens/statistics cards screens/scratch screens/designer screens/settings)
target_compile_definitions(uncover_ui PRIVATE UNCOVER_VERSION="${PROJECT_VERSION}")
target_link_libraries(uncover_ui PUBLIC uncover_app uncover_kit)
# These fill pixels in every frame of a zoom.
uncover_optimise_files_for_speed(ui/kit/paint/image.cpp ui/board/board_tiles.cpp)

if(EMSCRIPTEN)
  # Only running out of memory throws, and then the graphics are built anew. Code that would free a frame's few strings
  # on the way is a large part of the interface's weight.
  foreach(target uncover_imgui uncover_kit uncover_ui)
    target_compile_options(${target} PRIVATE "SHELL:-Xclang -fignore-exceptions")
  endforeach()

  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/platform/web/bridge/imports.js")
  function(uncover_web_module target name)
    add_executable(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs LINK_DEPENDS "${imports}")
    target_link_options(${target} PRIVATE --no-entry "--js-library=${imports}" -sMODULARIZE -sEXPORT_ES6
      -sMAXIMUM_MEMORY=2GB -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile -sTEXTDECODER=2)
  endfunction()

  function(uncover_web_sources target)
    uncover_sources(${target} platform/web/bridge ${ARGN})
    uncover_layer(${target} platform)
    uncover_unity(${target})
  endfunction()

  # The dealer has only the jobs that make a board, and the linker drops the rest.
  foreach(worker dealer engine)
    uncover_web_module(uncover_${worker}_worker worker-${worker})
    uncover_web_sources(uncover_${worker}_worker platform/web/worker)
    target_compile_definitions(uncover_${worker}_worker PRIVATE UNCOVER_DEALER=$<STREQUAL:${worker},dealer>)
    target_link_libraries(uncover_${worker}_worker PRIVATE uncover_app)
    target_link_options(uncover_${worker}_worker PRIVATE -sENVIRONMENT=worker -sFILESYSTEM=0)
  endforeach()

  add_library(uncover_page OBJECT)
  uncover_web_sources(uncover_page platform/sdl platform/web)
  target_link_libraries(uncover_page PUBLIC uncover_ui uncover_imgui_sdl idbfs.js)
  target_link_options(uncover_page PUBLIC -Oz -sENVIRONMENT=web -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,createContext)

  # The page is linked twice, because scripts/split.mjs must see it both before and after it is optimised.
  uncover_web_module(uncover_whole uncover)
  target_link_libraries(uncover_whole PRIVATE uncover_page)
  uncover_web_module(uncover_linked uncover-linked)
  target_link_libraries(uncover_linked PRIVATE uncover_page)
  target_link_options(uncover_linked PRIVATE --oformat=bare -g2 LINKER:--emit-relocs)
  set_target_properties(uncover_linked PROPERTIES SUFFIX .wasm)

  set(bin "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  set(scripts "${PROJECT_SOURCE_DIR}/scripts")
  add_custom_command(OUTPUT "${bin}/uncover-first.wasm" "${bin}/uncover-later.wasm"
    COMMAND node "${scripts}/split.mjs" "${bin}"
    DEPENDS uncover_whole uncover_linked "${scripts}/split.mjs" "${scripts}/wasm-file.mjs")
  add_custom_target(uncover_web ALL DEPENDS "${bin}/uncover-first.wasm")
  add_dependencies(uncover_web uncover_dealer_worker uncover_engine_worker)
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
  uncover_unity(uncover-desktop)
  uncover_embed_assets(uncover-desktop)
  target_link_libraries(uncover-desktop PRIVATE uncover_desktop_storage uncover_ui uncover_imgui_sdl Threads::Threads
    Fontconfig::Fontconfig uncover_stb_image_write)
  target_compile_definitions(uncover-desktop PRIVATE UNCOVER_VERSION="${PROJECT_VERSION}")
endif()
