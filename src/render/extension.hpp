#pragma once

// How a module adds to the picture without the renderer's knowing it. In each frame:
//
//     Renderer::begin_frame   begin_frame()
//     draw systems            may reach an extension through DrawList::find_extension
//     Renderer::present       prepare(), and then composite() for each camera

namespace loam {
class World;
}

namespace loam::detail {

class Device;
struct DrawList;
struct Pass;
struct Target;

/// A renderer owns its extensions, and calls them in the order in which it was given them. Like
/// the renderer, they only read the world, and allocate nothing in a warm frame.
class RenderExtension {
public:
    RenderExtension() = default;
    RenderExtension(const RenderExtension&) = delete;
    RenderExtension& operator=(const RenderExtension&) = delete;
    virtual ~RenderExtension() = default;

    /// Comes before the first frame, and again after a lost context. All that was made with an
    /// earlier device is gone.
    virtual void set_device(Device& /*device*/) {}
    /// What it remembers of earlier frames is void: the world, or its projection, is another.
    virtual void reset() {}
    /// Comes before any pen has drawn.
    virtual void begin_frame() {}
    /// The CPU's work, once for all cameras. What it adds to `list.items` is culled, sorted and
    /// batched with the sprites.
    virtual void prepare(const World& world, DrawList& list) = 0;
    /// Draws straight onto a camera's picture, over its background and the layers that `prepare`
    /// chose with LayerTable::set_composite_order. It leaves the device on `target`, in the state
    /// of Device::begin, and returns its number of draw calls.
    virtual int composite(const Pass& /*pass*/, const Target& /*target*/) { return 0; }
};

}  // namespace loam::detail
