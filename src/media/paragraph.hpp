#pragma once

#include <loam/media/font.hpp>

#include <string>

namespace loam::detail {

/// The characters between two newlines, with what shaping and line breaking must know of each.
class Paragraph {
public:
    struct Traits {
        std::uint32_t byte = 0;  ///< Its place in the whole text.
        const Font* font = nullptr;
        std::uint32_t script = 0;
        std::uint8_t level = 0;  ///< As in Unicode's bidirectional algorithm: odd reads leftward.
    };

    /// Buffers start this large, so that a counter that gains a digit does not allocate.
    static constexpr std::size_t usual_length = 256;

    Paragraph();

    void read(std::string_view text, std::uint32_t first_byte, std::span<const Font* const> fonts);

    [[nodiscard]] std::u32string_view characters() const { return characters_; }
    [[nodiscard]] const Traits& traits(std::size_t at) const { return traits_[at]; }

    /// The longest stretch from `first` on with one font, script and level.
    [[nodiscard]] std::u32string_view run_from(std::size_t first) const;
    [[nodiscard]] bool is_space(std::size_t at) const;
    [[nodiscard]] bool may_break_before(std::size_t at) const;

private:
    void add(char32_t character, std::uint32_t byte, std::span<const Font* const> fonts);
    void assign_levels();
    void share_scripts();

    std::u32string characters_;
    std::vector<Traits> traits_;
};

}  // namespace loam::detail
