# What the command and the JavaScript package both answer, so that each shape and message is written once.
add_library(uncover_answers STATIC)
uncover_sources(uncover_answers .)
uncover_layer(uncover_answers answers)
uncover_unity(uncover_answers)
target_link_libraries(uncover_answers PUBLIC uncover_engine_internal PRIVATE uncover_pictures)
if(EMSCRIPTEN)
  # A layer is built for size, but writing the JSON is much of a small call's time.
  target_compile_options(uncover_answers PRIVATE -O2)
endif()
