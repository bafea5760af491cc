# Programs built in a conda environment, as ./dev builds them, would stop working without it. So they take the C++
# library statically, and SDL is installed beside them. Programs built with the system's tools use its libraries.

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH environment)
cmake_path(GET environment PARENT_PATH environment)
if(NOT (LINUX AND EXISTS "${environment}/conda-meta"))
  set(environment "")
endif()
set(UNCOVER_BUNDLE_FROM "${environment}" CACHE PATH "The conda environment whose libraries the installed programs take along")

function(uncover_bundle_program target)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/uncover")
  # INSTALL_RPATH makes room in the file. The compiler adds the environment to the path, which CMake would leave there.
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}")
  install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/$<TARGET_FILE_NAME:${target}>\"
    NEW_RPATH \"\$ORIGIN/${libraries}\")")
endfunction()

# This SDL2 is a layer that loads SDL3, which asks for libiconv. Each looks for the next in its own folder, and SDL3 takes
# X11, Wayland and OpenGL from the system.
function(uncover_bundle_sdl)
  set(folder "${CMAKE_INSTALL_LIBDIR}/uncover")
  foreach(name libSDL2-2.0.so.0 libSDL3.so.0)
    file(REAL_PATH "${UNCOVER_BUNDLE_FROM}/lib/${name}" library)
    install(PROGRAMS "${library}" DESTINATION "${folder}" RENAME ${name})
  endforeach()

  # GNU libiconv may be shipped only with its source. The system's C library has the same functions under other names.
  file(CONFIGURE OUTPUT iconv.c CONTENT [[
#include <stddef.h>
void* iconv_open(const char* to, const char* from);
size_t iconv(void* state, char** in, size_t* in_left, char** out, size_t* out_left);
int iconv_close(void* state);

void* libiconv_open(const char* to, const char* from) { return iconv_open(to, from); }
size_t libiconv(void* state, char** in, size_t* in_left, char** out, size_t* out_left) {
  return iconv(state, in, in_left, out, out_left);
}
int libiconv_close(void* state) { return iconv_close(state); }
]])
  add_library(uncover_iconv MODULE "${CMAKE_CURRENT_BINARY_DIR}/iconv.c")
  add_dependencies(uncover-desktop uncover_iconv)
  install(PROGRAMS $<TARGET_FILE:uncover_iconv> DESTINATION "${folder}" RENAME libiconv.so.2)
  install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}/libiconv.so.2\")")
endfunction()

# The environment's C++ headers expect one function that libstdc++ has had only since GCC 13. With a copy of it, the
# installed engine links with GCC 12 too.
function(uncover_bundle_string_support target)
  file(CONFIGURE OUTPUT string_support.cpp CONTENT [[
#include <string>
#if _GLIBCXX_RELEASE >= 13
template void std::basic_string<char>::_M_replace_cold(char*, std::size_t, const char*, std::size_t, std::size_t);
#endif
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/string_support.cpp")
endfunction()
