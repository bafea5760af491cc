# uncover_header_libraries: fmt, nlohmann/json, utfcpp and Boost, all used as headers alone, so that an installed
# engine depends on nothing.

add_library(uncover_header_libraries INTERFACE)

set(header_folders fmt nlohmann utf8 boost)
set(header_samples fmt/format.h nlohmann/json.hpp utf8/checked.h boost/multiprecision/cpp_int.hpp)
set(header_packages libfmt-dev nlohmann-json3-dev libutfcpp-dev libboost-dev)
foreach(folder sample package IN ZIP_LISTS header_folders header_samples header_packages)
  find_path(UNCOVER_${folder}_INCLUDE_DIR ${sample} NO_CMAKE_FIND_ROOT_PATH)
  if(NOT UNCOVER_${folder}_INCLUDE_DIR)
    message(FATAL_ERROR "<${sample}> was not found. Install it (Debian: ${package}), or build with ./dev.")
  endif()
  if(EMSCRIPTEN)
    # These folders sit beside native C library headers, which the WebAssembly build must not see.
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
    file(CREATE_LINK "${UNCOVER_${folder}_INCLUDE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/include/${folder}" SYMBOLIC)
  else()
    target_include_directories(uncover_header_libraries SYSTEM INTERFACE "${UNCOVER_${folder}_INCLUDE_DIR}")
  endif()
endforeach()
if(UNCOVER_GAME AND NOT EXISTS "${UNCOVER_boost_INCLUDE_DIR}/boost/pfr/core.hpp")
  message(FATAL_ERROR "The game needs Boost 1.75 or later. Install it (Debian 12: libboost1.81-dev), or build with ./dev.")
endif()

if(EMSCRIPTEN)
  target_include_directories(uncover_header_libraries SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
  # Locales and streams would be a large part of the page's weight.
  target_compile_definitions(uncover_header_libraries INTERFACE FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=2 JSON_NO_IO)
endif()

if(EMSCRIPTEN OR UNCOVER_SANITIZE OR (PROJECT_IS_TOP_LEVEL AND NOT UNCOVER_INSTALL))
  # These builds are never installed, and compiling fmt once halves the time that a small file takes.
  add_library(uncover_fmt STATIC "${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp")
  file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template auto dragonbox::to_decimal(float) noexcept -> dragonbox::decimal_fp<float>;
template auto dragonbox::to_decimal(double) noexcept -> dragonbox::decimal_fp<double>;
template auto thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl(locale_ref) -> char;
}
]])
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
    set_property(TARGET uncover_fmt PROPERTY ${property} $<TARGET_PROPERTY:uncover_header_libraries,INTERFACE_${property}>)
  endforeach()
  uncover_optimise_for_size(uncover_fmt)
  target_compile_features(uncover_fmt PRIVATE cxx_std_23)
  target_link_libraries(uncover_header_libraries INTERFACE uncover_fmt)
else()
  target_compile_definitions(uncover_header_libraries INTERFACE FMT_HEADER_ONLY=1)
endif()
