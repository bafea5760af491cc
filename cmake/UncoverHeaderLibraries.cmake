# uncover_header_libraries: fmt, nlohmann/json and Boost, all used as headers alone, so that an installed engine
# depends on nothing.

add_library(uncover_header_libraries INTERFACE)
target_compile_definitions(uncover_header_libraries INTERFACE FMT_HEADER_ONLY=1)

set(header_folders fmt nlohmann boost)
set(header_samples fmt/format.h nlohmann/json.hpp boost/multiprecision/cpp_int.hpp)
set(header_packages libfmt-dev nlohmann-json3-dev libboost-dev)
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

if(EMSCRIPTEN)
  target_include_directories(uncover_header_libraries SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
  # Locales and streams would be a large part of the page's weight.
  target_compile_definitions(uncover_header_libraries INTERFACE FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=2 JSON_NO_IO)
endif()
