#pragma once

#include <loam/media/text_layout.hpp>

namespace loam::detail {

/// Where each byte of one arranged line lies, through ligatures and right-to-left words.
class TextRuler {
public:
    /// The bytes that one or more glyphs show together.
    struct Cluster {
        std::size_t first = 0;
        std::size_t end = 0;
        float from = 0;  ///< Greater than `to` if it reads from right to left.
        float to = 0;

        [[nodiscard]] float x_of(std::size_t byte) const;
    };

    void measure(const TextLayout& layout, std::string_view text);
    [[nodiscard]] float x_of(std::size_t byte) const;
    /// In the order of the text.
    [[nodiscard]] std::span<const Cluster> clusters() const { return clusters_; }

private:
    std::vector<Cluster> clusters_;
};

}  // namespace loam::detail
