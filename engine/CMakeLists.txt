add_library(uncover_engine STATIC)
add_library(uncover::engine ALIAS uncover_engine)
set_target_properties(uncover_engine PROPERTIES EXPORT_NAME engine)
if(NOT EMSCRIPTEN)
  set_target_properties(uncover_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
uncover_sources(uncover_engine support mines
  solver solver/advise solver/count solver/generate solver/guess solver/play solver/prove
  scratch/config scratch/numbers scratch/odds scratch/pay formats)
target_include_directories(uncover_engine
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(uncover_engine PRIVATE $<BUILD_INTERFACE:uncover_header_libraries>)

if(EMSCRIPTEN)
  # Only the rules, the solver and the scratch card's odds are hot enough to be worth their weight in the page.
  file(GLOB cold_sources CONFIGURE_DEPENDS formats/*.cpp)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# The engine with its private headers, for the project's own programs and tests.
add_library(uncover_engine_internal INTERFACE)
target_include_directories(uncover_engine_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(uncover_engine_internal INTERFACE uncover_engine uncover_header_libraries)
