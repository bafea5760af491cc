# uncover_add_languages: compiles each gettext file of assets/languages into the build's assets, and gives a target the
# table of them. A file's rule for plurals is a C expression, so the compiler reads it.
include(UncoverAssets)

function(uncover_add_languages target)
  find_program(UNCOVER_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  file(MAKE_DIRECTORY "${UNCOVER_ASSETS}/languages")
  foreach(file IN LISTS files)
    get_filename_component(tag "${file}" NAME_WE)
    file(READ "${file}" header LIMIT 2000)
    if(NOT header MATCHES "X-Native-Name: ([^\\]+)")
      message(FATAL_ERROR "${file} has no X-Native-Name in its header.")
    endif()
    set(name "${CMAKE_MATCH_1}")
    if(NOT header MATCHES "plural=([^;]+)")
      message(FATAL_ERROR "${file} has no Plural-Forms in its header.")
    endif()
    string(REGEX REPLACE "\"[\r\n]+\"" "" plural "${CMAKE_MATCH_1}")
    string(APPEND rows "{\"${tag}\", \"${name}\", []([[maybe_unused]] std::int64_t n) { return std::size_t(${plural}); }},\n")
    execute_process(COMMAND "${UNCOVER_MSGFMT}" --no-hash --endianness=little "${file}"
      "--output-file=${UNCOVER_ASSETS}/languages/${tag}.mo" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/language_table.cpp" @ONLY CONTENT [=[
#include "base/languages.hpp"
static constexpr uncover::Language table[] = {{"en", "English", uncover::Catalogue::one_or_other},
@rows@};
std::span<const uncover::Language> uncover::all_languages() { return table; }
]=])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/language_table.cpp")
endfunction()
