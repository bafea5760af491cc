find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

add_library(uncover_cli STATIC)
uncover_sources(uncover_cli . commands)
uncover_unity(uncover_cli)
target_include_directories(uncover_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(uncover_cli PUBLIC uncover_answers PRIVATE CLI11::CLI11 Threads::Threads)
target_compile_definitions(uncover_cli PRIVATE UNCOVER_VERSION="${PROJECT_VERSION}")

add_executable(uncover)
uncover_sources(uncover main)
target_link_libraries(uncover PRIVATE uncover_cli)
