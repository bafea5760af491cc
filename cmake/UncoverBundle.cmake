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

# This SDL2 is a layer that loads SDL3, which needs libiconv. Each looks for the next in its own folder, and SDL3 takes
# X11, Wayland and OpenGL from the system.
function(uncover_bundle_sdl)
  foreach(name libSDL2-2.0.so.0 libSDL3.so.0 libiconv.so.2)
    file(REAL_PATH "${UNCOVER_BUNDLE_FROM}/lib/${name}" library)
    install(PROGRAMS "${library}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/uncover" RENAME ${name})
  endforeach()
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
