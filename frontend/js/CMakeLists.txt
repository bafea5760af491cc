# The package's WebAssembly. It travels inside its script, so no bundler or server has to be told of a second file.
add_executable(uncover_js)
uncover_sources(uncover_js module)
uncover_unity(uncover_js)
target_link_libraries(uncover_js PRIVATE uncover_answers)
set_target_properties(uncover_js PROPERTIES OUTPUT_NAME uncover-engine SUFFIX .mjs)
# The script for the web asks nothing of its host that Node lacks, and that for Node has imports which bundlers refuse.
target_link_options(uncover_js PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE -sENVIRONMENT=web
  -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sINITIAL_HEAP=1MB -sMAXIMUM_MEMORY=2GB)
