# uncover_embed_fonts: compiles two weights of Inter into a target. They are cut down from the npm package to the Latin
# and Russian letters; without that package or fonttools, the system's Inter is used whole.
include(UncoverEmbed)

function(_uncover_font_file weight result)
  set(source "${PROJECT_SOURCE_DIR}/node_modules/inter-ui/web/Inter-${weight}.woff2")
  set(subset "${CMAKE_CURRENT_BINARY_DIR}/Inter-${weight}.ttf")
  find_program(UNCOVER_PYFTSUBSET pyftsubset NO_CMAKE_FIND_ROOT_PATH)
  if(EXISTS "${source}" AND UNCOVER_PYFTSUBSET)
    if("${CMAKE_CURRENT_FUNCTION_LIST_FILE}" IS_NEWER_THAN "${subset}")
      execute_process(COMMAND "${UNCOVER_PYFTSUBSET}" "${source}" "--output-file=${subset}" --flavor=none --no-hinting --notdef-outline
        --layout-features= --drop-tables+=GSUB,GPOS,GDEF --unicodes=20-7E,A0-17F,401,410-44F,451,2013-2014,2018-201E,2022,2026,20AC,2192,2212,2248,FFFD
        COMMAND_ERROR_IS_FATAL ANY)
    endif()
    set(${result} "${subset}" PARENT_SCOPE)
    return()
  endif()
  find_file(UNCOVER_INTER_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH)
  if(NOT UNCOVER_INTER_${weight})
    message(FATAL_ERROR "The font Inter was not found. Install it (Debian: fonts-inter), or build with ./dev.")
  endif()
  set(${result} "${UNCOVER_INTER_${weight}}" PARENT_SCOPE)
endfunction()

function(uncover_embed_fonts target)
  foreach(weight Regular Bold)
    _uncover_font_file(${weight} file)
    uncover_file_as_bytes("${file}" ${weight})
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp" @ONLY CONTENT [[
#include "ui/kit/paint/display.hpp"
static const std::uint8_t regular_file[] = {@Regular@};
static const std::uint8_t bold_file[] = {@Bold@};
uncover::ByteView uncover::ui::font_file(bool bold) { return bold ? ByteView(bold_file) : ByteView(regular_file); }
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp")
endfunction()
