#pragma once

// The process's log. Any thread may write to it. Lines go to standard error and to every LogSink.

#include <loam/core/format.hpp>

#include <functional>
#include <string_view>

namespace loam {

enum class LogLevel { debug, info, warning, error };

/// The least level that standard error shows; `warning` at first. Sinks hear every level.
void set_stderr_log_level(LogLevel level);

/// Hears every line for as long as it lives, one line at a time. The function must not log.
class LogSink {
public:
    using Listener = std::function<void(LogLevel, std::string_view)>;

    explicit LogSink(Listener listener);
    LogSink(const LogSink&) = delete;
    LogSink& operator=(const LogSink&) = delete;
    ~LogSink();

private:
    Listener listener_;
};

namespace detail {
void log(LogLevel level, fmt::string_view pattern, fmt::format_args arguments);
}

template <class... Args>
void log_debug(fmt::format_string<Args...> pattern, Args&&... args) {
    detail::log(LogLevel::debug, pattern.str, fmt::make_format_args(args...));
}

template <class... Args>
void log_info(fmt::format_string<Args...> pattern, Args&&... args) {
    detail::log(LogLevel::info, pattern.str, fmt::make_format_args(args...));
}

template <class... Args>
void log_warning(fmt::format_string<Args...> pattern, Args&&... args) {
    detail::log(LogLevel::warning, pattern.str, fmt::make_format_args(args...));
}

template <class... Args>
void log_error(fmt::format_string<Args...> pattern, Args&&... args) {
    detail::log(LogLevel::error, pattern.str, fmt::make_format_args(args...));
}

}  // namespace loam
