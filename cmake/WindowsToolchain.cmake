# The toolchain file for Windows: the build environment's Clang, on MinGW-w64's headers and GCC's
# C++ library. `activate_windows` of env/windows.sh sets the variables that it reads.

if(NOT DEFINED ENV{LOAM_MINGW})
  message(FATAL_ERROR "The toolchain for Windows is not active. Use ./dev bundle --windows.")
endif()

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_VERSION 10)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

block(PROPAGATE CMAKE_CXX_FLAGS_INIT CMAKE_EXE_LINKER_FLAGS_INIT)
  file(GLOB gcc "$ENV{LOAM_MINGW}/lib/gcc/x86_64-w64-mingw32/*")
  # The linker leaves out the date, so that the same sources give the same file. It must not get
  # --gc-sections, with which it drops the initialisers of inline variables that nothing reads.
  set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--no-insert-timestamp")
  string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT
    " -fuse-ld=lld --ld-path=\"$ENV{LOAM_MINGW}/bin/ld.lld\" -B\"${gcc}\" -L\"${gcc}\"")
  set(CMAKE_CXX_FLAGS_INIT -D_WIN32_WINNT=0x0A00)
  foreach(folder "" /x86_64-w64-mingw32 /backward)
    string(APPEND CMAKE_CXX_FLAGS_INIT " -stdlib++-isystem \"${gcc}/include/c++${folder}\"")
  endforeach()
  # Header-only libraries come from the build environment. It has Linux's SDL and libpng too, so it
  # is searched last.
  string(APPEND CMAKE_CXX_FLAGS_INIT " -idirafter \"$ENV{CONDA_PREFIX}/include\"")
endblock()

foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET x86_64-w64-mingw32)
endforeach()
set(CMAKE_C_COMPILER $ENV{CONDA_PREFIX}/bin/clang)
set(CMAKE_CXX_COMPILER $ENV{CONDA_PREFIX}/bin/clang++)
set(CMAKE_SYSROOT $ENV{LOAM_MINGW}/x86_64-w64-mingw32/sysroot/usr)
set(CMAKE_RC_COMPILER $ENV{LOAM_MINGW}/bin/llvm-windres)
set(CMAKE_RC_FLAGS_INIT "--target=pe-x86-64 -I \"${CMAKE_SYSROOT}/include\"")
foreach(tool ar ranlib objcopy objdump strip)
  string(TOUPPER ${tool} name)
  set(CMAKE_${name} $ENV{LOAM_MINGW}/bin/llvm-${tool} CACHE FILEPATH "")
endforeach()

set(CMAKE_FIND_ROOT_PATH $ENV{LOAM_WINDOWS_LIBRARIES} ${LOAM_TEST_LIBRARIES})
list(PREPEND CMAKE_PREFIX_PATH ${CMAKE_FIND_ROOT_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
