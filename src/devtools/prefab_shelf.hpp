#pragma once

#include "viewpoint.hpp"
#include "world_editor.hpp"

#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// A window with the prefabs in the assets folder, from which they are dragged into the picture.
class PrefabShelf {
public:
    explicit PrefabShelf(WorldEditor& editor) : editor_(editor) {}

    /// Without any prefab there is no window.
    void show(const Draw& pen, const Snapping& snapping);
    /// Looks at the folder again in the next frame, and not only every few seconds.
    void refresh() { seconds_to_look_ = 0; }

private:
    struct Entry {
        std::string file;
        std::uint64_t stamp = 0;
        std::string problem{};
        /// From back to front, around the first entity.
        std::vector<std::pair<Sprite, Transform>> sprites{};
    };

    void look_at_folder();
    [[nodiscard]] Entry read_entry(std::string file, std::uint64_t stamp) const;
    void show_entry(const Entry& entry, const Draw& pen, const Snapping& snapping);
    void drag(const Entry& entry, const Draw& pen, const Snapping& snapping);
    void spawn(const std::string& file, Vec2 position);

    WorldEditor& editor_;
    std::vector<Entry> entries_;
    std::string search_;
    float seconds_to_look_ = 0;
    bool cancelled_ = false;
};

}  // namespace loam::detail
