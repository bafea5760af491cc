add_library(uncover_engine STATIC)
add_library(uncover::engine ALIAS uncover_engine)
set_target_properties(uncover_engine PROPERTIES EXPORT_NAME engine)
uncover_sources(uncover_engine support mines picture replay
  scratch scratch/numbers scratch/odds scratch/pay scratch/sample scratch/tune
  solver solver/advise solver/count solver/explain solver/generate solver/guess solver/play solver/prove
  solver/teach)
uncover_optimise_under_sanitizers(uncover_engine)

# Only the rules, the solver and the scratch card's odds are hot enough to be worth their weight in the page.
add_library(uncover_readers OBJECT)
uncover_sources(uncover_readers formats formats/replays scratch/config scratch/report)
uncover_optimise_for_size(uncover_readers)
target_sources(uncover_engine PRIVATE $<TARGET_OBJECTS:uncover_readers>)

foreach(target uncover_engine uncover_readers)
  uncover_unity(${target})
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:uncover_header_libraries>)
endforeach()

# The engine with its private headers, for the project's own programs and tests.
add_library(uncover_engine_internal INTERFACE)
target_include_directories(uncover_engine_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(uncover_engine_internal INTERFACE uncover_engine uncover_header_libraries)
