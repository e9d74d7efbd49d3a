#pragma once

#include <loam/app/app.hpp>
#include <loam/devtools/devtools.hpp>

namespace loam::detail {

/// A list of the entities that match a search, above the components of the selected one.
class EntityBrowser {
public:
    /// `picking` is the switch of its Pick button.
    void show(App& app, Devtools& tools, bool& picking);

private:
    void find_matches(const World& world);
    void show_list(const World& world, Devtools& tools);

    std::string search_;
    std::vector<Entity> matches_;
    Entity scrolled_to_;
};

}  // namespace loam::detail
