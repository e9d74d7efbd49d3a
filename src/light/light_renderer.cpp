// Where light joins the renderer.

#include "light_painter.hpp"
#include "light_plan.hpp"
#include "render/draw_list.hpp"

#include <loam/core/assert.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/light/extension.hpp>

#include <optional>

namespace loam {
namespace {

using namespace detail;

class LightRenderer final : public RenderExtension {
public:
    [[nodiscard]] LightPlan& plan() { return plan_; }

    void set_device(Device& device) override { painter_.emplace(device); }
    void begin_frame() override { plan_.clear(); }
    void prepare(const World& world, DrawList& list) override { plan_.make(world, list); }

    int composite(const Pass& pass, const Target& target) override {
        const CameraLight* const camera = plan_.find(pass);
        return camera != nullptr ? painter_->paint(plan_, *camera, target) : 0;
    }

private:
    LightPlan plan_;
    std::optional<LightPainter> painter_;
};

}  // namespace

std::unique_ptr<RenderExtension> light_extension() {
    return std::make_unique<LightRenderer>();
}

void Draw::light(const Light& light, const Transform& transform) const {
    auto* const renderer = list_->find_extension<LightRenderer>();
    require(renderer != nullptr,
            "this renderer draws no light; give light_extension to Renderer::create_with");
    renderer->plan().add(light, transform, list_->ground);
}

}  // namespace loam
