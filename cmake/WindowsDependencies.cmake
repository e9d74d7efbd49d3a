# The libraries of a build for Windows. All are static, and come from env/windows/libraries.sh.

# Dear ImGui comes from a release of Debian that still changes. A game that ships without the developer
# tools opens none of its windows, and so is not held up by another version.
file(STRINGS $ENV{LOAM_WINDOWS_LIBRARIES}/include/imgui.h imgui_version REGEX "^#define IMGUI_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+" imgui_version "${imgui_version}")
if(LOAM_DEVTOOLS AND NOT imgui_version VERSION_EQUAL 1.92)
  message(FATAL_ERROR "The developer tools need Dear ImGui 1.92, and the libraries for Windows have "
    "${imgui_version}. Leave out --devtools, or name a folder of sources in LOAM_WINDOWS_SOURCES; see "
    "docs/windows.md.")
endif()

# Declares the target `name` for the libraries that follow.
function(loam_find_static_libraries name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  foreach(library IN LISTS ARGN)
    find_library(path ${library} REQUIRED NO_CACHE)
    target_link_libraries(${name} INTERFACE ${path})
    unset(path)
  endforeach()
  target_include_directories(${name} INTERFACE $ENV{LOAM_WINDOWS_LIBRARIES}/include)
endfunction()

# The C++ library uses the threads of Windows itself, where FindThreads would add an emulation of POSIX's.
loam_find_static_libraries(Threads::Threads call_once)
loam_find_static_libraries(hwy::hwy hwy)
target_compile_definitions(hwy::hwy INTERFACE HWY_HEADER_ONLY)
loam_find_static_libraries(PkgConfig::vorbis vorbisfile vorbisenc vorbis ogg)
loam_find_static_libraries(PNG::PNG png16 z)
loam_find_static_libraries(JPEG::JPEG jpeg)
loam_find_static_libraries(Freetype::Freetype freetype z)
loam_find_static_libraries(harfbuzz::harfbuzz harfbuzz)
target_include_directories(Freetype::Freetype INTERFACE $ENV{LOAM_WINDOWS_LIBRARIES}/include/freetype2)
target_include_directories(harfbuzz::harfbuzz INTERFACE $ENV{LOAM_WINDOWS_LIBRARIES}/include/harfbuzz)
loam_find_static_libraries(loam_headers::imgui imgui)
loam_find_static_libraries(zstd::libzstd zstd)
# A test or a game that asks for this package has nothing more to find.
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zstd-config.cmake "")
find_package(SDL3 3.2 REQUIRED CONFIG GLOBAL)

add_library(loam_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/../src/core/web/fmt_library.cpp)
target_compile_features(loam_fmt PUBLIC cxx_std_20)
set_target_properties(loam_fmt PROPERTIES CXX_SCAN_FOR_MODULES OFF)
add_library(fmt::fmt ALIAS loam_fmt)
