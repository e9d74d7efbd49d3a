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
    file_writing.cpp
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

# These make ordinary code compute the same bits on every target, so games get them too. No multiply
# and add are fused into one rounding, `char` has a sign, a cast from a float that does not fit gives
# the nearest integer that does, and <cmath> is Loam's.
target_compile_options(loam_core PUBLIC -ffp-contract=off -fsigned-char
  $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fno-strict-float-cast-overflow>
  $<$<COMPILE_LANG_AND_ID:C,Clang>:-fno-strict-float-cast-overflow>
  "SHELL:-include loam/core/detail/portable_cmath.h")

# <fmt/format.h> cannot follow code that has formatted a string with <fmt/base.h> alone.
set_source_files_properties(format.cpp log.cpp web/fmt_library.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
