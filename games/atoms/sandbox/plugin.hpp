#pragma once

#include "sandbox/level_files.hpp"

#include <loam/app/plugin.hpp>
#include <loam/gfx/camera.hpp>

namespace atoms::sandbox {

/// What the sandbox knows that is not state: the files, the frame rate, and where the pointer is
/// between ticks. It is also a service for draw systems.
class SandboxPlugin : public loam::Plugin {
public:
    explicit SandboxPlugin(loam::App& app) : app_(app), files_(app) {}

    bool handle(const loam::DeviceEvent& event) override;
    [[nodiscard]] bool may_close() override;
    void after_tick() override;
    void draw(const loam::Draw& pen, float seconds) override;

    [[nodiscard]] LevelFiles& files() { return files_; }
    /// None until the first half second has been counted.
    [[nodiscard]] std::optional<double> frames_per_second() const { return frames_per_second_; }
    /// None while the pointer is over a panel or a dialog.
    [[nodiscard]] std::optional<loam::IVec2> cell_pointed_at(const loam::CameraView& view) const;

private:
    [[nodiscard]] bool has_a_player() const;
    void count_frame();

    loam::App& app_;
    LevelFiles files_;
    std::optional<loam::Vec2> pointer_;
    bool on_world_ = false;

    std::optional<double> counting_since_;
    int frames_ = 0;
    std::optional<double> frames_per_second_;
};

}  // namespace atoms::sandbox
