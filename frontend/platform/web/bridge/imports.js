// An Emscripten library: the C functions that shell.cpp declares. They only pass on to shell/src/bridge.js.
/* global addToLibrary, Module, HEAPU8, HEAPF64, UTF8ToString */
addToLibrary({
  shell_call__deps: ['$UTF8ToString'],
  shell_call: (name, text, textSize, numbers, count, bytes, size) =>
    Module.bridge.receive(
      UTF8ToString(name >>> 0),
      HEAPU8.subarray(text >>> 0, (text >>> 0) + textSize),
      Array.from(HEAPF64.subarray(numbers >>> 3, (numbers >>> 3) + count)),
      HEAPU8.subarray(bytes >>> 0, (bytes >>> 0) + size),
    ),
  shell_result_size: () => Module.bridge.result.length,
  shell_take_result: (to) => HEAPU8.set(Module.bridge.takeResult(), to >>> 0),
});
