loam_find_headers(xxhash xxhash.h)
loam_find_headers(json nlohmann/json.hpp)

loam_add_module(core
  SOURCES
    any.cpp
    archive.cpp
    assert.cpp
    binary_reader.cpp
    binary_writer.cpp
    chunk_store.cpp
    clock.cpp
    cmath/basic.cpp
    cmath/circular.cpp
    cmath/exponential.cpp
    cmath/floats.cpp
    cmath/special.cpp
    compress.cpp
    describe_core_types.cpp
    file.cpp
    folder.cpp
    format.cpp
    freezer.cpp
    handle.cpp
    hash.cpp
    jobs.cpp
    json_parse.cpp
    json_read.cpp
    json_write.cpp
    limits.cpp
    log.cpp
    numbers.cpp
    pack.cpp
    projection.cpp
    random.cpp
    reflect.cpp
    solid_grid.cpp
    text.cpp
    text_encoding.cpp
    trig.cpp
    type_info.cpp
    type_name.cpp
    versioned_json.cpp
    xml.cpp
  PRIVATE Threads::Threads loam_headers::xxhash loam_headers::json
  PRECOMPILE <loam/core/json.hpp>)

target_link_libraries(loam_core PUBLIC
  fmt::fmt loam_headers::glm loam_headers::expected loam_headers::pfr loam_headers::magic_enum)
target_compile_features(loam_core PUBLIC cxx_std_20)
if(EMSCRIPTEN)
  target_sources(loam_core PRIVATE web/fmt_library.cpp)
  target_link_libraries(loam_core PUBLIC loam_web_flags)
endif()

if(WIN32)
  set(system_sources windows/file_reading.cpp windows/file_writing.cpp windows/start.cpp
    windows/wide_path.cpp)
  # <windows.h> has macros with everyday names.
  set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # windows/start.cpp runs before `main`, and every thread may use 8 MB of stack, as on Linux.
  target_link_options(loam_core PUBLIC LINKER:--wrap=main LINKER:--stack,8388608)
  # Or the linker drops the initialiser of each inline variable that nothing reads. Those list the
  # types that a save may name, and the paths of the assets.
  target_link_options(loam_core PUBLIC LINKER:--no-gc-sections)
else()
  set(system_sources posix/file_reading.cpp posix/file_writing.cpp posix/signal_stack.cpp)
endif()
target_sources(loam_core PRIVATE ${system_sources})

# These make ordinary code compute the same bits on every target, so games get them too. No multiply
# and add are fused into one rounding, `char` has a sign, a cast from a float that does not fit gives
# the nearest integer that does, and <cmath> is Loam's.
target_compile_options(loam_core PUBLIC -ffp-contract=off -fsigned-char
  $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fno-strict-float-cast-overflow>
  $<$<COMPILE_LANG_AND_ID:C,Clang>:-fno-strict-float-cast-overflow>
  "SHELL:-include loam/core/detail/portable_cmath.h")

# So that one line of includes, at most, stands above a message for a game's mistake.
target_compile_options(loam_core INTERFACE
  "$<$<AND:$<BOOL:$<TARGET_PROPERTY:LOAM_GAME_CODE>>,$<COMPILE_LANGUAGE:CXX>>:SHELL:-include loam/core/detail/compile_error.hpp>")

# <fmt/format.h> cannot follow code that has formatted a string with <fmt/base.h> alone.
set_source_files_properties(format.cpp log.cpp web/fmt_library.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
