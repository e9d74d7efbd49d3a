# What several targets need. A library that one module keeps to itself is found by that module.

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
loam_find_headers(cli11 CLI/CLI.hpp)

if(EMSCRIPTEN)
  # Threads are a matter of flags there, and core compiles fmt from its headers.
  add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
  loam_find_headers(fmt fmt/format-inl.h)
  add_library(fmt::fmt ALIAS loam_headers::fmt)
  # With SIMD128 as its one target, Highway needs no library.
  loam_find_headers(hwy hwy/highway.h)
  target_compile_definitions(loam_headers::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
  add_library(hwy::hwy ALIAS loam_headers::hwy)
else()
  find_package(Threads REQUIRED)
  find_package(fmt 12 REQUIRED)
  find_package(hwy REQUIRED CONFIG GLOBAL)
endif()
