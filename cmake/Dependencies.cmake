# The libraries that a game links or includes through Loam. An installed Loam finds them here too.
# A header-only one that a module keeps to itself is found by that module.

if(DEFINED ENV{CONDA_PREFIX})
  list(APPEND CMAKE_PREFIX_PATH $ENV{CONDA_PREFIX})
endif()

# Header-only libraries are found by path, because their CMake version files refuse wasm32.
function(loam_find_headers name header)
  find_path(LOAM_${name}_INCLUDE_DIR ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_library(loam_headers::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(loam_headers::${name} INTERFACE ${LOAM_${name}_INCLUDE_DIR})
endfunction()

loam_find_headers(glm glm/vec2.hpp)
loam_find_headers(expected tl/expected.hpp)
loam_find_headers(pfr boost/pfr/core.hpp)
loam_find_headers(magic_enum magic_enum/magic_enum.hpp)

if(EMSCRIPTEN)
  # Threads are a matter of flags there, and core compiles fmt from its headers.
  add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
  loam_find_headers(fmt fmt/format-inl.h)
  add_library(fmt::fmt ALIAS loam_headers::fmt)
  # With SIMD128 as its one target, Highway needs no library.
  loam_find_headers(hwy hwy/highway.h)
  target_compile_definitions(loam_headers::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
  add_library(hwy::hwy ALIAS loam_headers::hwy)
  return()
endif()

if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/WindowsDependencies.cmake)
  return()
endif()

find_package(Threads REQUIRED GLOBAL)
find_package(fmt 12 REQUIRED GLOBAL)
find_package(hwy REQUIRED CONFIG GLOBAL)
find_package(SDL3 3.2 REQUIRED CONFIG GLOBAL)
find_package(PNG REQUIRED GLOBAL)
find_package(JPEG REQUIRED GLOBAL)
find_package(Freetype REQUIRED GLOBAL)
find_package(harfbuzz REQUIRED CONFIG GLOBAL)
find_package(zstd REQUIRED CONFIG GLOBAL)

# libvorbis and Dear ImGui come with CMake packages that do not load.
find_package(PkgConfig REQUIRED)
pkg_check_modules(vorbis REQUIRED QUIET IMPORTED_TARGET GLOBAL vorbisfile vorbisenc vorbis ogg)
loam_find_headers(imgui imgui.h)
find_library(LOAM_IMGUI_LIBRARY imgui REQUIRED)
target_link_libraries(loam_headers::imgui INTERFACE ${LOAM_IMGUI_LIBRARY})
