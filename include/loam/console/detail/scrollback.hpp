#pragma once

#include <loam/core/log.hpp>

#include <cstdint>
#include <mutex>
#include <vector>

namespace loam {

struct ConsoleLine {
    std::string text;
    LogLevel level = LogLevel::info;
    bool typed = false;  ///< By the player, and not logged.
};

/// The latest lines of the log, for as long as it lives. Any thread may use it.
class Scrollback {
public:
    static constexpr std::size_t capacity = 2048;
    /// In bytes. A longer line goes on in the next.
    static constexpr std::size_t longest_line = 1024;

    /// Lines are numbered from the first ever, so a number stays with its line.
    struct Numbers {
        std::uint64_t first = 0;
        std::uint64_t end = 0;

        friend bool operator==(const Numbers&, const Numbers&) = default;
    };

    /// One line for each of the text's, with spaces for its control characters.
    void add(std::string_view text, LogLevel level = LogLevel::info, bool typed = false);
    void clear();

    [[nodiscard]] Numbers numbers() const;
    /// An empty line if that one is gone.
    [[nodiscard]] ConsoleLine line(std::uint64_t number) const;

private:
    mutable std::mutex mutex_;
    std::vector<ConsoleLine> ring_{capacity};
    Numbers numbers_;
    // Last, so that no thread is heard before the rest is there, or after it has gone.
    LogSink sink_{[this](LogLevel level, std::string_view text) { add(text, level); }};
};

}  // namespace loam
