loam_find_headers(xxhash xxhash.h)
loam_find_headers(json nlohmann/json.hpp)

loam_add_module(core
  SOURCES
    any.cpp
    archive.cpp
    assert.cpp
    binary_reader.cpp
    binary_writer.cpp
    clock.cpp
    describe_core_types.cpp
    file.cpp
    folder.cpp
    format.cpp
    handle.cpp
    hash.cpp
    jobs.cpp
    json_parse.cpp
    json_read.cpp
    json_write.cpp
    log.cpp
    random.cpp
    reflect.cpp
    text.cpp
    text_encoding.cpp
    trig.cpp
    type_info.cpp
    type_name.cpp
    versioned_json.cpp
  PRIVATE Threads::Threads loam_headers::xxhash loam_headers::json)

target_link_libraries(loam_core PUBLIC
  fmt::fmt loam_headers::glm loam_headers::expected loam_headers::pfr loam_headers::magic_enum)
target_compile_features(loam_core PUBLIC cxx_std_20)

# A fused multiply-add rounds once where other machines round twice, so games get this flag too.
target_compile_options(loam_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
