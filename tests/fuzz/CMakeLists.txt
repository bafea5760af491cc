# One libFuzzer program for each source file. Its first inputs are in seeds/, under the same name.
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  uncover_sources(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE uncover_records)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
