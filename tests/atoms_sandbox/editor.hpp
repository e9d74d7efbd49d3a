#pragma once

#include "atoms.hpp"
#include "command_line.hpp"
#include "sandbox/workbench.hpp"
#include "support/programs.hpp"

#include <loam/app/app.hpp>
#include <loam/ui/ui.hpp>

namespace atoms {

/// Air over a floor of stone that is eight cells deep.
[[nodiscard]] loam::Sand empty_room(loam::IVec2 size = {120, 80});
/// Returns the path.
std::string write_level(const loam::test::TemporaryFolder& folder, std::string_view name,
                        const loam::Sand& sand);

/// The whole game in an offscreen window, in the sandbox, and a player's hands.
class Editor {
public:
    explicit Editor(const loam::Sand& level = empty_room(), const loam::test::Words& flags = {},
                    loam::IVec2 window = {480, 270});

    /// Draws only the last of these ticks.
    void wait(int ticks = 1);
    /// And then one tick.
    void send(const loam::DeviceEvent& event);
    void tap(loam::Key key);
    void point_at(loam::IVec2 cell);
    void drag(loam::IVec2 from, loam::IVec2 to, loam::MouseButton button = loam::MouseButton::left);
    void click(std::string_view widget);
    void type_file_name(std::string_view name);

    [[nodiscard]] loam::CameraView view();
    /// In window points.
    [[nodiscard]] loam::Vec2 place_of(loam::IVec2 cell);
    [[nodiscard]] loam::Ui& ui() { return *app.simulation().services().find<loam::Ui>(); }
    [[nodiscard]] std::string text(std::string_view label);

    template <class Resource>
    [[nodiscard]] const Resource& state() {
        return std::as_const(app.simulation()).world().resource<Resource>();
    }
    [[nodiscard]] const loam::Sand& sand() { return state<loam::Sand>(); }
    [[nodiscard]] const sandbox::Workbench& bench() { return state<sandbox::Workbench>(); }

    loam::test::TemporaryFolder folder;
    CommandLine command_line;
    loam::App app;

private:
    void click_at(loam::Vec2 place);
};

}  // namespace atoms
