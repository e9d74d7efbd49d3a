#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace loam::detail {

/// One line of UTF-8 with a caret and a selection. Places are in bytes.
class TextEditor {
public:
    enum class Unit : std::uint8_t { character, word, line };

    [[nodiscard]] const std::string& text() const { return now_.text; }
    [[nodiscard]] std::size_t caret() const { return now_.caret; }
    [[nodiscard]] std::size_t selection_start() const { return std::min(now_.caret, now_.anchor); }
    [[nodiscard]] std::string_view selection() const;

    /// Forgets what could be undone.
    void reset(std::string_view text);
    /// In place of the selection. Line breaks and tabs become spaces.
    void insert(std::string_view text);
    /// The selection, or without one a unit forward or back.
    void erase(Unit unit, bool forward);
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    void move(Unit unit, bool forward, bool selects);
    void move_to(std::size_t place, bool selects);
    void select_word();
    void select_all();

    /// One unit on. A letter stays together with its accents, and so does an emoji sequence.
    [[nodiscard]] std::size_t next(std::size_t place, Unit unit, bool forward) const;

    std::size_t most_characters = std::numeric_limits<std::size_t>::max();

private:
    struct Version {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;  ///< The other end of the selection.
    };

    [[nodiscard]] bool is_boundary(std::size_t place) const;
    void travel(std::vector<Version>& from, std::vector<Version>& to);

    Version now_;
    std::vector<Version> past_;
    std::vector<Version> future_;
    bool typing_a_word_ = false;  ///< Which is undone as one.
};

}  // namespace loam::detail
