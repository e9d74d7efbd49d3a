#pragma once

// Dear ImGui on Loam: device events in, and meshes out.
//
//     imgui.handle(event);
//     imgui.frame(pen.on(layers::overlay), seconds, [] { ImGui::ShowDemoWindow(); });
//
// An ImTextureID is the `id` of a Handle<Texture>, so `ImGui::Image(hero.id, size)` shows an asset.

#include <loam/core/function_ref.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/platform/events.hpp>

#include <optional>
#include <string>
#include <vector>

struct ImDrawCmd;
struct ImDrawList;
struct ImGuiContext;
struct ImTextureData;

namespace loam {

class Window;

/// Owns an ImGui context, with Loam's font and colours, and makes it current in each call. Its
/// glyphs are assets, so a cache serves one backend at a time. It writes no settings file.
class ImGuiBackend {
public:
    /// The window must outlive it.
    explicit ImGuiBackend(Window& window);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    /// True if the event is meant for ImGui and not for what is behind it.
    bool handle(const DeviceEvent& event);
    /// Lets go of all keys and buttons. Call it when events stop coming.
    void release_input();
    /// While a field takes text: where its caret is, in window points.
    [[nodiscard]] std::optional<Rect> caret() const { return caret_; }

    /// Calls `windows`, and draws what that made. The pen's layer is in window points.
    void frame(const Draw& pen, float seconds, FunctionRef<void()> windows);

private:
    void update_texture(const Draw& pen, ImTextureData& texture);
    void draw_command(const Draw& pen, const ImDrawList& list, const ImDrawCmd& command);

    Window& window_;
    ImGuiContext* context_;
    std::optional<Rect> caret_;
    std::string clipboard_;  ///< ImGui borrows it.

    // Kept for their memory.
    std::vector<MeshVertex> vertices_;
    std::vector<std::uint16_t> indices_;
    std::vector<Color> pixels_;
};

}  // namespace loam
