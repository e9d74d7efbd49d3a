#pragma once

#include "playthrough.hpp"

#include <loam/app/save_slots.hpp>

namespace loam::detail {

/// Saves a playthrough into slots and loads it from them.
struct SlotKeeper {
    const SaveSlots& slots;
    Playthrough& playthrough;
    InputFrame& next_input;
    bool& played_since_slot;

    [[nodiscard]] Result<> save(std::string_view slot) const;
    [[nodiscard]] Result<> load(std::string_view slot) const;
    /// Does what the first scene's start asked for.
    void after_start() const;
    /// Does what the tick that has just run asked for, and leaves only the answers in its frame.
    void after_tick() const;
    /// For a state that has not asked for them.
    static void drop_answers(InputFrame& frame);

private:
    void answer(const std::vector<SlotUsed>& requests) const;
};

/// What the console says to a slot that has just been written. Where storing it takes time, the
/// outcome follows in the log.
[[nodiscard]] std::string reply_to_save(const std::string& path);

}  // namespace loam::detail
