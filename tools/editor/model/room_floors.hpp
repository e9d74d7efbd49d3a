#pragma once

// Which generated floors have a room.

#include <loam/floors/floor.hpp>

#include <future>
#include <map>
#include <stop_token>

namespace loam::editor {

/// On how many of a sample of floors each room appears.
struct RoomCounts {
    int floors = 0;
    Depths depths{};  ///< Those that `loam check` looks at. The sample is spread evenly over them.
    std::map<std::string, int, std::less<>> by_name{};

    [[nodiscard]] int of(const Room& room) const;
};

/// Generates 100 floors, or fewer if it is stopped.
[[nodiscard]] RoomCounts count_rooms(const Project& project, const std::stop_token& stop = {});

/// Keeps RoomCounts up to date on a thread of its own, since a large map takes long.
class RoomCensus {
public:
    RoomCensus() = default;
    RoomCensus(const RoomCensus&) = delete;
    RoomCensus& operator=(const RoomCensus&) = delete;
    ~RoomCensus() { stop_.request_stop(); }

    /// Call it every frame. It counts anew when the project has changed.
    void follow(const Project& project);
    [[nodiscard]] bool busy() const { return counting_.valid(); }
    /// The last that were finished, which have no floors at first.
    [[nodiscard]] const RoomCounts& counts() const { return counts_; }

private:
    RoomCounts counts_;
    std::optional<std::uint64_t> fingerprint_;
    std::stop_source stop_;
    std::future<RoomCounts> counting_;
};

/// What `generate_floor` takes.
struct FloorChoice {
    int depth = 1;
    std::uint64_t seed = 1;
};

/// What makes one floor that has a room better than another.
enum class RoomWish {
    monsters,  ///< For a game that can put the player at the room's door.
    start,     ///< For any other: the floor starts in the room, or else as near as was found.
};

/// A floor that has the room, from the seed of `from` upward, at the nearest depth that has one.
[[nodiscard]] Result<FloorChoice> find_floor_with(const Project& project, const Room& room,
                                                  FloorChoice from, RoomWish wish);

}  // namespace loam::editor
