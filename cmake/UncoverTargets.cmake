# Compiler settings shared by every target of the project.

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

if(UNCOVER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(UNCOVER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
  # Programs that run under Node are CommonJS, which a plain .js in this package is not.
  set(CMAKE_EXECUTABLE_SUFFIX .cjs)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -msimd128 -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

# Gives `target` the project's language level and warnings, and every .cpp file in the folders that follow.
function(uncover_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    string(REGEX REPLACE "^\\.$|/.*" "" part "${folder}")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${target}_${part})
  endforeach()
  target_compile_features(${target} PUBLIC cxx_std_23)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # A fused multiply-add rounds differently, and results must be equal natively and in WebAssembly.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
      -Wno-missing-field-initializers $<$<BOOL:${UNCOVER_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises, GCC 12 sees impossible sizes inside its own std::string and std::vector, even in "-" + text.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
  endif()
endfunction()

# Most of a small file's time goes into the standard headers and their templates. There are two ways to pay only once.

# For code that changes seldom: each top folder of `target` is compiled as one file, so the names that are private to
# its files must differ.
function(uncover_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${UNCOVER_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes an included source file for a header, where a member of a private type would be a mistake.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# For code that is edited file by file: the usual headers, and any that follow, are precompiled.
function(uncover_precompile target)
  if(UNCOVER_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <deque> <expected> <functional> <map> <memory>
      <optional> <ranges> <set> <span> <string> <unordered_map> <vector> <fmt/format.h> ${ARGN})
  endif()
endfunction()

# The tests spend most of their time in a few libraries, which are too slow under the sanitizers unless optimised.
function(uncover_optimise_under_sanitizers target)
  if(UNCOVER_SANITIZE AND NOT UNCOVER_FUZZ)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# In the page, code that is not hot is better small. Elsewhere this does nothing.
function(uncover_optimise_for_size target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz)
  endif()
endfunction()

# The exceptions to that. A precompiled header serves only files that are optimised as it was.
function(uncover_optimise_files_for_speed)
  if(EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

# Lets `target`, and what links to it, include these folders of frontend/. A layer sees them through a folder of links,
# so an include that points the wrong way fails to build.
function(uncover_layer target)
  set(view "${PROJECT_BINARY_DIR}/layers/${target}")
  foreach(folder IN LISTS ARGN)
    get_filename_component(parent "${view}/${folder}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/frontend/${folder}" "${view}/${folder}" SYMBOLIC)
  endforeach()
  target_include_directories(${target} PUBLIC "${view}")
  uncover_optimise_for_size(${target})
endfunction()
