#pragma once

#include <loam/core/format.hpp>
#include <loam/floors/finding.hpp>
#include <loam/floors/key_lines.hpp>

#include <variant>

namespace loam::detail {

/// One of the numbers in a value.
struct NumberSlot {
    std::string_view meaning;
    std::variant<int*, double*> value;
    double least = 0;
    double most = 0;
};

/// Reads the values of one block of lines. A key that is missing leaves its variable alone, and so
/// does one with a mistake, which is reported.
class KeyReader {
public:
    /// It reports each key that is there twice, except for `repeatable`.
    KeyReader(std::span<const KeyLine> lines, std::string_view file, Findings& findings,
              std::string_view repeatable = {});

    /// Each of these returns whether the key was there and sound.
    bool text(std::string_view key, std::string& value);
    /// The last `optional` numbers may be left out.
    bool numbers(std::string_view key, std::span<const NumberSlot> slots, std::size_t optional = 0);
    bool numbers(std::string_view key, std::initializer_list<NumberSlot> slots,
                 std::size_t optional = 0) {
        return numbers(key, std::span(slots), optional);
    }
    bool depths(Depths& value);
    bool weight(double& value) { return numbers("weight", {{"the weight", &value, 0.001, 1e6}}); }
    /// The index of the word that it has.
    std::optional<std::size_t> choice(std::string_view key,
                                      std::initializer_list<std::string_view> words);

    /// Null if there is none. Either way, the key is a known one from now on.
    const KeyLine* claim(std::string_view key);
    [[nodiscard]] bool is_known(std::string_view key) const;
    void refuse_unknown_keys();

    template <class... Args>
    bool refuse(int line, fmt::format_string<Args...> pattern, Args&&... args) {
        findings_.push_back(
            {std::string(file_), line, format_text(pattern, std::forward<Args>(args)...)});
        return false;
    }

private:
    std::span<const KeyLine> lines_;
    std::string_view file_;
    Findings& findings_;
    std::vector<std::string_view> known_;
};

/// The line of that key, or else the first one, since the key could go there.
[[nodiscard]] int line_of(std::span<const KeyLine> lines, std::string_view key);

/// Puts those from index `first` on in the order of their lines.
void sort_by_line(Findings& findings, std::size_t first);

}  // namespace loam::detail
