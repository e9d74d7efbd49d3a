#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loam {

/// The lines that were entered, as the up and down keys go through them.
class CommandHistory {
public:
    static constexpr std::size_t capacity = 256;

    /// Keeps the line unless it is blank or repeats the last, and goes back to a new line.
    void add(std::string_view line);

    /// Each takes what the input holds, and returns what it should hold. A half-typed line comes
    /// back after the newest.
    [[nodiscard]] std::string older(std::string_view shown);
    [[nodiscard]] std::string newer(std::string_view shown);

private:
    std::vector<std::string> lines_;
    std::size_t place_ = 0;  ///< At `lines_.size()` it is on the new line.
    std::string draft_;
};

}  // namespace loam
