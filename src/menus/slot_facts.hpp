#pragma once

#include <loam/app/app.hpp>

namespace loam::detail {

/// One slot as a player is shown it.
struct SlotFacts {
    std::string slot;
    std::string title;  ///< "slot-1" reads as "Slot 1".
    bool used = false;
    std::string problem{};  ///< Why it cannot be loaded, as a sentence.
    std::string caption{};
    std::string times{};  ///< How long it was played, and when it was saved.
    std::int64_t saved_at = 0;
    Image thumbnail{};  ///< Without pixels if it has none.
};

/// It reads the slot's file.
[[nodiscard]] SlotFacts facts_of_slot(const App& app, const std::string& slot);

/// The error as a sentence for players, without the path of the slot's file in front.
[[nodiscard]] std::string slot_problem(const App& app, std::string_view slot, const Error& error);

}  // namespace loam::detail
