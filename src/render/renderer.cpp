#include "compositor.hpp"
#include "gl/colors.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/platform/window.hpp>

namespace loam {

using namespace detail;

struct Renderer::Pipeline {
    Pipeline(Window& target, Assets& assets, const RendererOptions& options)
        : window(target), list(assets), submission(list, options) {
        timeline.reserve(64);
    }
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline() { window.make_current(); }

    void clear() {
        submission.clear();
        batcher.clear();
    }

    double lap(std::string_view phase, Stopwatch& stopwatch) {
        timeline.push_back({phase, {stopwatch.start(), stopwatch.lap()}});
        return timeline.back().time.milliseconds;
    }

    void prepare_extensions() {
        Stopwatch stopwatch;
        for (const auto& extension : list.extensions) extension->prepare(*world, list);
        stats.submit += stopwatch.milliseconds();
    }

    /// Takes a pass from culling to its batches. Without `sprites` it holds only what pens drew.
    void build(const World* sprites, const Pass& pass, Handle<Texture> target) {
        Stopwatch stopwatch;
        list.materials.refresh();
        submission.submit(sprites, pass);
        stats.submit += lap("submit", stopwatch);
        const std::span<const SortKey> order = submission.sort();
        stats.sort += lap("sort", stopwatch);
        batcher.add(pass, target, submission, order);
        stats.build += lap("build", stopwatch);
        stats.quads += static_cast<int>(order.size());
    }

    void execute(void (Compositor::*compose)()) {
        Stopwatch stopwatch;
        window.make_current();
        device->textures().drop_unloaded();
        for (const TexturePatch& patch : list.patches) device->textures().apply(patch);
        device->textures().upload_frame(submission.quads(), batcher.order());
        stats.upload += lap("upload", stopwatch);

        Compositor compositor(*device, list, batcher.batches());
        (compositor.*compose)();
        device->flush();
        stats.draw += lap("draw", stopwatch);
        stats.draw_calls += compositor.draw_calls();
        stats.textures = static_cast<int>(device->textures().size());

        list.clear_items();
        list.patches.clear();
    }

    Image read(const Target& target) const {
        device->set_target(target);
        return device->read();
    }

    Window& window;
    DrawList list;
    Draw pen{list};
    Submission submission;
    Batcher batcher{list};
    std::unique_ptr<Device> device;
    const World* world = nullptr;  ///< From `begin_frame` until `present`.
    RenderStats stats;
    std::vector<RenderSpan> timeline;
};

Result<Renderer> Renderer::create_with(std::initializer_list<RenderExtensionFactory> extensions,
                                       Window& window, Assets& assets,
                                       const RendererOptions& options) {
    if (options.sets_loaders) add_graphics_loaders(assets, options.filter);
    Renderer renderer(std::make_unique<Pipeline>(window, assets, options));
    for (const RenderExtensionFactory make : extensions)
        renderer.pipeline_->list.extensions.push_back(make());
    if (const Result<> started = renderer.restore_context(); !started) return fail(started.error());
    return renderer;
}

Renderer::Renderer(std::unique_ptr<Pipeline> pipeline) : pipeline_(std::move(pipeline)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::restore_context() {
    Pipeline& self = *pipeline_;
    if (self.device) self.device->abandon();
    self.window.make_current();
    return Device::create(self.window.gl_profile(), self.list.assets)
        .map([&](std::unique_ptr<Device>&& device) {
            self.device = std::move(device);
            for (const auto& extension : self.list.extensions) extension->set_device(*self.device);
        });
}

void Renderer::remember(const World& world) {
    pipeline_->list.previous_tick.remember(world);
}

void Renderer::reset() {
    pipeline_->list.previous_tick.forget();
    pipeline_->list.reset_extensions();
}

void Renderer::begin_frame(const World& world, float alpha, LocalPlayers players) {
    Pipeline& self = *pipeline_;
    DrawList& list = self.list;
    self.world = &world;
    self.stats = {};
    self.timeline.clear();
    list.alpha = alpha;
    list.seconds = list.previous_tick.seconds(world, alpha);
    list.clear_items();
    list.clips.resize(1);
    list.glyphs.trim();
    list.sync_with(world);
    list.passes.update(world, list.previous_tick, alpha,
                       {self.window.pixel_size(), self.window.scale()}, players, list.assets,
                       list.layers);
    for (const auto& extension : list.extensions) extension->begin_frame();
}

DrawList& Renderer::list() {
    return pipeline_->list;
}

Draw& Renderer::draw() {
    return pipeline_->pen;
}

void Renderer::present() {
    Pipeline& self = *pipeline_;
    require(self.world != nullptr, "Renderer::present needs a begin_frame of its own before it");
    self.prepare_extensions();
    self.clear();
    for (const Pass& pass : self.list.passes.all())
        if (needs_scratch(*pass.camera))
            self.batcher.add_unsorted(self.submission.add_unsorted(scratch_quad(pass.view)));
    for (const Pass& pass : self.list.passes.all())
        self.build(self.world, pass, pass.camera->target);
    self.execute(&Compositor::draw_cameras);
    self.world = nullptr;
}

void Renderer::finish() {
    Pipeline& self = *pipeline_;
    if (self.world != nullptr) present();
    if (!self.list.items.empty()) {
        self.clear();
        self.build(nullptr, self.list.passes.main(), {});
        self.execute(&Compositor::draw_over_window);
    }
    self.list.stats = self.stats;
}

Image Renderer::read_pixels() {
    pipeline_->window.make_current();
    Image image = pipeline_->read({nullptr, {{}, pipeline_->window.pixel_size()}});
    // A window is opaque, whatever its buffer keeps in the fourth byte.
    for (Color& pixel : image.pixels()) pixel.a = 255;
    return image;
}

Image Renderer::read_pixels(Handle<Texture> texture) {
    pipeline_->window.make_current();
    const GpuTexture& source = pipeline_->device->textures().get(texture);
    Image image = pipeline_->read({&source, {{}, source.size}});
    const Assets& assets = pipeline_->list.assets;
    const Texture& asset = assets.get(texture);
    if (!(asset.view ? assets.get(asset.view->page) : asset).data)
        for (Color& pixel : image.pixels()) pixel = straightened(pixel);
    return image;
}

const RenderStats& Renderer::stats() const {
    return pipeline_->list.stats;
}

std::span<const RenderSpan> Renderer::timeline() const {
    return pipeline_->timeline;
}

std::vector<DrawnQuad> Renderer::drawn_quads() const {
    const Pipeline& self = *pipeline_;
    std::vector<DrawnQuad> drawn;
    for (const QuadBatch& batch : self.batcher.batches()) {
        for (const QuadRef entry : self.batcher.order().subspan(batch.first, batch.count)) {
            const Quad& quad = self.submission.quads()[index_of(entry)];
            const IRect region{unpack_texel(quad.c[0]), unpack_texel(quad.c[1])};
            drawn.push_back(
                {.area = Rect::from_corners(quad.a, quad.b),
                 .texture = self.list.materials[batch.materials[entry >> slot_shift]].texture,
                 .region = quad.kind() == QuadKind::sprite ? region : IRect{},
                 .tint = quad.tint});
        }
    }
    return drawn;
}

}  // namespace loam
