#pragma once

#include "playthrough.hpp"

#include <loam/app/save_slots.hpp>

namespace loam::detail {

/// Saves a playthrough into slots and loads it from them.
struct SlotKeeper {
    const SaveSlots& slots;
    Playthrough& playthrough;

    [[nodiscard]] Result<> save(std::string_view slot) const;
    [[nodiscard]] Result<> load(std::string_view slot) const;
    /// Does what the tick that has just run asked for, and leaves only the answers in its frame.
    void answer_requests(InputFrame& frame) const;
    /// For a state that has not asked for them.
    static void drop_answers(InputFrame& frame);
};

}  // namespace loam::detail
