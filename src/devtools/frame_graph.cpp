#include "frame_graph.hpp"

#include "imgui_text.hpp"
#include "imgui_theme.hpp"

#include <span>

namespace loam::detail {
namespace {

struct Measure {
    const char* name;
    double (*of)(const FrameCost&);
    Color color = colors::transparent;
    int decimals = 2;
};

template <auto Field>
double of_frame(const FrameCost& frame) {
    return frame.*Field;
}

template <auto Field>
double of_render(const FrameCost& frame) {
    return frame.render.*Field;
}

/// From the bottom of a bar up.
constexpr std::array phases{
    Measure{"ticks", of_frame<&FrameCost::ticks>, rgb(0xffcd75)},
    Measure{"draw systems", of_frame<&FrameCost::draw_systems>, rgb(0xef7d57)},
    Measure{"render: submit", of_render<&RenderStats::submit>, rgb(0xa7f070)},
    Measure{"render: sort", of_render<&RenderStats::sort>, rgb(0x38b764)},
    Measure{"render: build", of_render<&RenderStats::build>, rgb(0x73eff7)},
    Measure{"render: upload", of_render<&RenderStats::upload>, rgb(0x41a6f6)},
    Measure{"render: draw", of_render<&RenderStats::draw>, rgb(0xb58cf0)}};

constexpr std::array totals{
    Measure{"whole frame, with waiting", of_frame<&FrameCost::whole>},
    Measure{.name = "draw calls", .of = of_render<&RenderStats::draw_calls>, .decimals = 0},
    Measure{.name = "quads", .of = of_render<&RenderStats::quads>, .decimals = 0},
    Measure{.name = "textures", .of = of_render<&RenderStats::textures>, .decimals = 0}};

double work_of(const FrameCost& frame) {
    return frame.ticks + frame.draw_systems + frame.render.total();
}

}  // namespace

double FrameGraph::mean_milliseconds() const {
    double mean = 0;
    for (std::size_t index = 0; index < size(); ++index)
        mean += at(index).whole / static_cast<double>(size());
    return mean;
}

void FrameGraph::show_bars() const {
    // A power of two, so that the scale stays still. A few spikes may pass it, or one would flatten
    // all the rest.
    const auto frames_above = [&](double limit) {
        return static_cast<std::size_t>(
            std::ranges::count_if(std::span(frames_).first(size()),
                                  [&](const FrameCost& frame) { return work_of(frame) > limit; }));
    };
    double top = 0.25;
    while (frames_above(top) > size() / 10) top *= 2;
    show_faint(format_text("Work in the last {} frames, from 0 to {} ms", size(), top));

    const Rect area{from_imgui(ImGui::GetCursorScreenPos()),
                    {ImGui::GetContentRegionAvail().x, ImGui::GetFontSize() * 8}};
    ImGui::Dummy(to_imgui(area.size));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(to_imgui(area.position), to_imgui(area.end()),
                         ImGui::GetColorU32(ImGuiCol_FrameBg));
    const float width = area.size.x / static_cast<float>(frames_.size());
    for (std::size_t index = 0; index < size(); ++index) {
        Vec2 foot{area.end().x - static_cast<float>(size() - index) * width, area.end().y};
        for (const Measure& phase : phases) {
            const float height =
                std::min(static_cast<float>(phase.of(at(index)) / top) * area.size.y,
                         foot.y - area.position.y);
            canvas.AddRectFilled({foot.x, foot.y - height}, {foot.x + width, foot.y},
                                 to_imgui(phase.color));
            foot.y -= height;
        }
    }
}

void FrameGraph::show_figures() const {
    const auto show_row = [&](const Measure& measure) {
        double mean = 0;
        double most = 0;
        for (std::size_t index = 0; index < size(); ++index) {
            mean += measure.of(at(index)) / static_cast<double>(size());
            most = std::max(most, measure.of(at(index)));
        }
        ImGui::TableNextColumn();
        if (measure.color.a > 0) {
            ImGui::TextColored(to_imgui(measure.color), "■");
            ImGui::SameLine();
        }
        show_fitted(measure.name);
        for (const double figure : {mean, most}) {
            ImGui::TableNextColumn();
            show_right(format_text("{:.{}f}", figure, measure.decimals));
        }
    };
    if (!ImGui::BeginTable("figures", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) return;
    begin_columns("Milliseconds and counts", {"Mean", "Max"}, "0000000");
    std::ranges::for_each(phases, show_row);
    std::ranges::for_each(totals, show_row);
    ImGui::EndTable();
}

void FrameGraph::show() const {
    show_bars();
    show_figures();
}

}  // namespace loam::detail
