# The workloads are plain functions (see workload.hpp). Natively Google Benchmark times them; in WebAssembly, for which
# it is not packaged, a small loop does.
add_executable(engine_bench)
target_link_libraries(engine_bench PRIVATE uncover_engine_internal)
target_include_directories(engine_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
uncover_sources(engine_bench workloads)
if(EMSCRIPTEN)
  target_sources(engine_bench PRIVATE wasm_main.cpp)
  target_link_options(engine_bench PRIVATE -sENVIRONMENT=node -sNODERAWFS -sMAXIMUM_MEMORY=4GB)
else()
  find_package(benchmark REQUIRED)
  target_sources(engine_bench PRIVATE native_main.cpp)
  target_link_libraries(engine_bench PRIVATE benchmark::benchmark)
endif()
