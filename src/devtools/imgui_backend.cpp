#include "imgui_events.hpp"
#include "imgui_theme.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/asset_path.hpp>
#include <loam/devtools/imgui_backend.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/platform/window.hpp>

#include <algorithm>
#include <bit>

namespace loam {
namespace {

static_assert(sizeof(ImDrawIdx) == sizeof(std::uint16_t) && IM_COL32_R_SHIFT == 0,
              "Dear ImGui must be built with its default indices and colours.");

ImGuiBackend& backend_of(ImGuiContext* /*current*/) {
    return *static_cast<ImGuiBackend*>(ImGui::GetIO().BackendPlatformUserData);
}

}  // namespace

ImGuiBackend::ImGuiBackend(Window& window) : window_(window), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendPlatformUserData = this;
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigDragClickToInputText = true;
    detail::apply_imgui_theme();

    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
        ImGuiBackend& self = backend_of(context);
        self.clipboard_ = self.window_.clipboard();
        return self.clipboard_.c_str();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* text) {
        backend_of(context).window_.set_clipboard(text);
    };
    platform.Platform_SetImeDataFn = [](ImGuiContext* context, ImGuiViewport* /*viewport*/,
                                        ImGuiPlatformImeData* ime) {
        const Rect caret{{ime->InputPos.x, ime->InputPos.y}, {1, ime->InputLineHeight}};
        backend_of(context).caret_ = ime->WantTextInput ? std::optional(caret) : std::nullopt;
    };
}

ImGuiBackend::~ImGuiBackend() {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().BackendPlatformUserData = nullptr;
    ImGui::DestroyContext(context_);
}

bool ImGuiBackend::handle(const DeviceEvent& event) {
    ImGui::SetCurrentContext(context_);
    return detail::feed_imgui(ImGui::GetIO(), event);
}

void ImGuiBackend::release_input() {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.ClearEventsQueue();
    io.ClearInputKeys();
    io.ClearInputMouse();
    ImGui::SetWindowFocus(nullptr);
}

void ImGuiBackend::frame(const Draw& pen, float seconds, FunctionRef<void()> windows) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    // Glyphs are rasterised at this scale, so they stay crisp on any screen.
    const float scale = window_.scale();
    io.DisplayFramebufferScale = {scale, scale};
    io.DisplaySize = detail::to_imgui(Vec2(window_.pixel_size()) / scale);
    io.DeltaTime = std::max(seconds, 1e-5F);
    ImGui::NewFrame();
    windows();
    ImGui::Render();

    const ImDrawData& data = *ImGui::GetDrawData();
    for (ImTextureData* texture : *data.Textures) update_texture(pen, *texture);
    for (const ImDrawList* list : data.CmdLists)
        for (const ImDrawCmd& command : list->CmdBuffer) draw_command(pen, *list, command);
}

void ImGuiBackend::update_texture(const Draw& pen, ImTextureData& texture) {
    const ImTextureStatus status = texture.Status;
    if (status == ImTextureStatus_WantDestroy) {
        pen.assets().add(Handle<Texture>{texture.TexID}, {Image({1, 1})});
        texture.SetTexID(ImTextureID_Invalid);
        return texture.SetStatus(ImTextureStatus_Destroyed);
    }
    if (status != ImTextureStatus_WantCreate && status != ImTextureStatus_WantUpdates) return;

    const ImTextureRect& changed = texture.UpdateRect;
    IRect area{{changed.x, changed.y}, {changed.w, changed.h}};
    if (status == ImTextureStatus_WantCreate) {
        area = {{}, {texture.Width, texture.Height}};
        texture.SetTexID(remember_asset_path(format_text("loam/imgui/{}", texture.UniqueID)));
        pen.assets().add(Handle<Texture>{texture.TexID}, {Image(area.size), Filter::linear});
    }
    pixels_.clear();
    for (int y = area.position.y; y < area.end().y; ++y) {
        const auto* const row = static_cast<const Color*>(texture.GetPixelsAt(area.position.x, y));
        pixels_.insert(pixels_.end(), row, row + area.size.x);
    }
    pen.update_texture({texture.TexID}, area, pixels_);
    texture.SetStatus(ImTextureStatus_OK);
}

void ImGuiBackend::draw_command(const Draw& pen, const ImDrawList& list, const ImDrawCmd& command) {
    // A callback could only change GL state at the wrong time, since the meshes are drawn later.
    if (command.UserCallback != nullptr || command.ElemCount == 0) return;

    // A list's commands share its vertices, and each uses one stretch of them.
    const std::span indices(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    const auto [first, last] = std::ranges::minmax(indices);
    indices_.clear();
    for (const ImDrawIdx index : indices)
        indices_.push_back(static_cast<std::uint16_t>(index - first));
    vertices_.clear();
    for (const ImDrawVert& vertex :
         std::span(list.VtxBuffer.Data + command.VtxOffset + first, last - first + 1))
        vertices_.push_back({detail::from_imgui(vertex.pos), detail::from_imgui(vertex.uv),
                             std::bit_cast<Color>(vertex.col)});

    const ImVec4& clip = command.ClipRect;
    pen.clipped({{clip.x, clip.y}, {clip.z - clip.x, clip.w - clip.y}})
        .mesh(vertices_, indices_, {command.GetTexID()});
}

}  // namespace loam
