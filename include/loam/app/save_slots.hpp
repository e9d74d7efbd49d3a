#pragma once

// Named saves in the user's folder. A game asks for one with SaveGame and LoadGame.

#include <loam/sim/requests.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {

/// App has one, and lends it to draw systems as a const service. A slot's name is any text of up to
/// 60 bytes.
class SaveSlots {
public:
    static constexpr bool for_drawing = true;

    /// With an empty folder, as a headless run has, there are none and none can be made.
    explicit SaveSlots(std::string user_folder = {}) : user_folder_(std::move(user_folder)) {}

    [[nodiscard]] bool available() const { return !user_folder_.empty(); }

    /// Sorted. These look at the disk, so call them when a menu opens and not in every frame.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] Result<SaveSummary> summary(std::string_view slot) const;
    [[nodiscard]] Result<> remove(std::string_view slot) const;

    /// The file is an ordinary save, which `--load` takes.
    [[nodiscard]] Result<std::string> path_of(std::string_view slot) const;
    [[nodiscard]] Result<Bytes> read(std::string_view slot) const;
    [[nodiscard]] Result<> write(std::string_view slot, std::span<const std::byte> save) const;

private:
    std::string user_folder_;
};

}  // namespace loam
