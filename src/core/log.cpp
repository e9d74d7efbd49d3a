#include <loam/core/log.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <mutex>
#include <vector>

namespace loam {
namespace {

struct Log {
    std::mutex mutex;
    LogLevel stderr_level = LogLevel::warning;
    std::vector<const LogSink::Listener*> listeners;
};

Log& the_log() {
    static Log instance;
    return instance;
}

}  // namespace

void set_stderr_log_level(LogLevel level) {
    const std::scoped_lock lock(the_log().mutex);
    the_log().stderr_level = level;
}

LogSink::LogSink(Listener listener) : listener_(std::move(listener)) {
    const std::scoped_lock lock(the_log().mutex);
    the_log().listeners.push_back(&listener_);
}

LogSink::~LogSink() {
    const std::scoped_lock lock(the_log().mutex);
    std::erase(the_log().listeners, &listener_);
}

void detail::log(LogLevel level, fmt::string_view pattern, fmt::format_args arguments) {
    static constexpr std::array level_names{"debug", "info", "warning", "error"};

    fmt::memory_buffer buffer;
    fmt::format_to(fmt::appender(buffer), "{}: ", level_names.at(static_cast<std::size_t>(level)));
    const std::size_t start = buffer.size();
    fmt::vformat_to(fmt::appender(buffer), pattern, arguments);
    buffer.push_back('\n');
    const std::string_view line(buffer.data() + start, buffer.size() - start - 1);

    const std::scoped_lock lock(the_log().mutex);
    // In one piece: MinGW's fprintf writes byte by byte, and not every console joins them again.
    if (level >= the_log().stderr_level) std::fwrite(buffer.data(), 1, buffer.size(), stderr);
    for (const LogSink::Listener* listener : the_log().listeners) (*listener)(level, line);
}

}  // namespace loam
