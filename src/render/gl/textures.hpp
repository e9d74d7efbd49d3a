#pragma once

#include "../draw_list.hpp"
#include "functions.hpp"

#include <loam/gfx/texture.hpp>

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace loam::detail {

/// Texture units: a batch's slots come first, then the frame's data, then the samplers of a custom
/// shader.
inline constexpr int quad_unit = texture_slots;
inline constexpr int order_unit = quad_unit + 1;
inline constexpr int first_custom_unit = order_unit + 1;
/// The last of the 16 that every GPU has is kept for uploads, which so disturb no other.
inline constexpr int upload_unit = 15;

struct GpuTexture {
    GLuint name = 0;
    IVec2 size{};
    Filter filter = Filter::nearest;
    std::uint32_t revision = 0;
    std::uint32_t page_revision = 0;  ///< If it is a copy of a region.
};

/// Every texture of one context. References to them stay valid until `drop_unloaded`.
class GpuTextures {
public:
    GpuTextures(const Gl& gl, const Assets& assets);

    /// Uploads the asset if it is new or has changed.
    const GpuTexture& get(Handle<Texture> handle);
    /// Brings a texture up to date, if the patch is all that it lacks.
    void apply(const TexturePatch& patch);
    /// Frees the copies of assets that are no longer loaded.
    void drop_unloaded();
    [[nodiscard]] std::size_t size() const { return by_handle_.size(); }
    /// A texture to draw into, with undefined contents.
    const GpuTexture& scratch(std::size_t number, IVec2 size);

    /// Puts quads and their order where the vertex shader reads them. Successive calls go round a
    /// ring of textures, so that none waits for the GPU to finish with an earlier frame.
    void upload_frame(std::span<const Quad> quads, std::span<const QuadRef> order);

    /// The same for any texels of four words, on a unit of the caller's choice.
    void upload_records(int unit, std::span<const std::byte> records);

    void bind(int unit, const GpuTexture& texture) const;
    void delete_all();

private:
    struct FrameData {
        GpuTexture quads;
        GpuTexture order;
    };

    /// Gives the texture a name if it has none, and makes it the one that uploads go to.
    void select(GpuTexture& texture) const;
    void set_sampling(GpuTexture& texture, Filter filter, bool repeat) const;
    void allocate(GpuTexture& texture, IVec2 size) const;
    void upload(GpuTexture& texture, Handle<Texture> handle, const Texture& source);
    void send(Handle<Texture> handle, const Texture& source, IRect area);
    /// Fills a texture of unsigned integers, with one or four channels, row by row.
    void send_words(GpuTexture& texture, int channels, std::span<const std::byte> words) const;

    const Gl& gl_;
    const Assets& assets_;
    int side_limit_ = 0;
    std::uint64_t changes_seen_ = 0;
    std::unordered_map<std::uint64_t, GpuTexture> by_handle_;
    std::unordered_map<std::size_t, GpuTexture> scratch_;
    std::array<FrameData, 6>
        ring_;  ///< Three frames of two uploads: the game, and what is over it.
    std::size_t ring_position_ = 0;
    std::array<GpuTexture, 12> record_ring_;
    std::size_t record_position_ = 0;
    std::vector<Color> strip_;
};

}  // namespace loam::detail
