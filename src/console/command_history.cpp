#include <loam/console/detail/command_history.hpp>
#include <loam/core/text.hpp>

namespace loam {

void CommandHistory::add(std::string_view line) {
    line = trim(line);
    if (!line.empty() && (lines_.empty() || lines_.back() != line)) lines_.emplace_back(line);
    if (lines_.size() > capacity) lines_.erase(lines_.begin());
    place_ = lines_.size();
}

std::string CommandHistory::older(std::string_view shown) {
    if (place_ == 0) return std::string(shown);
    if (place_ == lines_.size()) draft_ = shown;
    return lines_[--place_];
}

std::string CommandHistory::newer(std::string_view shown) {
    if (place_ == lines_.size()) return std::string(shown);
    return ++place_ == lines_.size() ? draft_ : lines_[place_];
}

}  // namespace loam
