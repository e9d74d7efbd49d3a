#include "parsers.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/log.hpp>

#include <cstdint>
#include <cstdlib>

namespace {

const loam::fuzz::Parser& chosen_parser() {
    loam::set_stderr_log_level(loam::LogLevel::error);
    const char* const name = std::getenv("LOAM_PARSER");
    for (const loam::fuzz::Parser& parser : loam::fuzz::parsers())
        if (name != nullptr && std::string_view(name) == parser.name) return parser;
    loam::panic("set LOAM_PARSER to the name of a folder in tests/fuzz/inputs");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const loam::fuzz::Parser& parser = chosen_parser();
    std::ignore = parser.parse(std::as_bytes(std::span(data, size)));
    return 0;
}
