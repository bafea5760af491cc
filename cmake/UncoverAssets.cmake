# uncover_embed_assets: compiles the files that Host::read_asset gives into a target. scripts/site.mjs serves the same.
include(UncoverEmbed)

function(uncover_embed_assets target)
  set(folder "${PROJECT_SOURCE_DIR}/assets")
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/lessons/*" "${folder}/languages/*")
  list(FILTER names EXCLUDE REGEX "\\.pot$")
  foreach(name IN LISTS names)
    uncover_file_as_bytes("${folder}/${name}" bytes)
    string(APPEND lookups "if (name == \"${name}\") return Bytes{${bytes}};\n")
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp" @ONLY CONTENT [=[
#include "platform/desktop/assets.hpp"
std::optional<uncover::Bytes> uncover::platform::embedded_asset([[maybe_unused]] std::string_view name) {
@lookups@
return std::nullopt;
}
]=])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
endfunction()
