# The files that Host::read_asset gives are gathered in UNCOVER_ASSETS. From there scripts/site.mjs serves them, and
# uncover_embed_assets compiles them into a target.
include_guard()
include(UncoverEmbed)

set(UNCOVER_ASSETS "${PROJECT_BINARY_DIR}/assets")
file(REMOVE_RECURSE "${UNCOVER_ASSETS}")
configure_file("${PROJECT_SOURCE_DIR}/assets/lessons/course.json" "${UNCOVER_ASSETS}/lessons/course.json" COPYONLY)

function(uncover_embed_assets target)
  file(GLOB_RECURSE names RELATIVE "${UNCOVER_ASSETS}" "${UNCOVER_ASSETS}/*")
  foreach(name IN LISTS names)
    uncover_file_as_bytes("${UNCOVER_ASSETS}/${name}" bytes)
    string(APPEND lookups "if (name == \"${name}\") { static constexpr std::uint8_t file[] = {${bytes}}; return file; }\n")
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp" @ONLY CONTENT [=[
#include "platform/desktop/assets.hpp"
std::optional<uncover::ByteView> uncover::platform::embedded_asset(std::string_view name) {
@lookups@
return std::nullopt;
}
]=])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
endfunction()
