# The libraries for Windows that are not made by a build of their own. SOURCES holds their folders.

cmake_minimum_required(VERSION 3.28)
project(loam_windows_libraries C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Its own build needs a folder that Debian leaves out. Nothing here reads gzip files.
file(GLOB zlib_sources ${SOURCES}/zlib/*.c)
list(FILTER zlib_sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(z STATIC ${zlib_sources})
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h DESTINATION include)

# Games only decompress, so the slower compressors, which take long to compile, are left out.
file(GLOB zstd_sources ${SOURCES}/zstd/lib/common/*.c ${SOURCES}/zstd/lib/*compress/*.c)
add_library(zstd STATIC ${zstd_sources})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
foreach(strategy DFAST GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
  target_compile_definitions(zstd PRIVATE ZSTD_EXCLUDE_${strategy}_BLOCK_COMPRESSOR)
endforeach()
install(FILES ${SOURCES}/zstd/lib/zstd.h ${SOURCES}/zstd/lib/zstd_errors.h DESTINATION include)

# Only the file that asks the processor what it can do. It is compiled with the newer headers of
# the build environment, so that Windows runs the same vector code as Linux.
add_library(hwy STATIC ${SOURCES}/highway/hwy/targets.cc)
target_compile_definitions(hwy PRIVATE HWY_HEADER_ONLY)

set(imgui ${SOURCES}/imgui)
file(GLOB imgui_sources ${imgui}/imgui*.cpp)
add_library(imgui STATIC ${imgui_sources} ${imgui}/misc/cpp/imgui_stdlib.cpp)
target_include_directories(imgui PRIVATE ${imgui})
target_compile_options(imgui PRIVATE -Os)
file(GLOB imgui_headers ${imgui}/*.h ${imgui}/misc/cpp/*.h)
install(FILES ${imgui_headers} DESTINATION include)

add_library(call_once STATIC call_once.cpp)

install(TARGETS z zstd hwy imgui call_once DESTINATION lib)
