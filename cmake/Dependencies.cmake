# What several targets need. A library that one module keeps to itself is found by that module.

find_package(Threads REQUIRED)
find_package(fmt 12 REQUIRED)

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
