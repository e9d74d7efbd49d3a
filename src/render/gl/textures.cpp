#include "textures.hpp"

#include "colors.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/media/detail/browser_decoding.hpp>

#include <algorithm>
#include <bit>

namespace loam::detail {
namespace {

// The widest texture that every GPU takes. The vertex shader counts on it.
constexpr std::size_t data_width = 2048;
// Pixels are converted a strip at a time, so that a large image needs no second copy.
constexpr int strip_pixels = 1 << 16;

}  // namespace

GpuTextures::GpuTextures(const Gl& gl, const Assets& assets)
    : gl_(gl), assets_(assets), strip_(strip_pixels) {
    gl_.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side_limit_);
}

void GpuTextures::bind(int unit, const GpuTexture& texture) const {
    gl_.glActiveTexture(GL_TEXTURE0 + unit);
    gl_.glBindTexture(GL_TEXTURE_2D, texture.name);
}

void GpuTextures::select(GpuTexture& texture) const {
    if (texture.name == 0) gl_.glGenTextures(1, &texture.name);
    bind(upload_unit, texture);
}

void GpuTextures::set_sampling(GpuTexture& texture, Filter filter, bool repeat) const {
    texture.filter = filter;
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_.glTexParameteri(GL_TEXTURE_2D, which,
                            filter == Filter::nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum which : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.glTexParameteri(GL_TEXTURE_2D, which, repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void GpuTextures::allocate(GpuTexture& texture, IVec2 size) const {
    texture.size = glm::clamp(size, 1, side_limit_);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.size.x, texture.size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
}

void GpuTextures::send([[maybe_unused]] Handle<Texture> handle, const Texture& source, IRect area) {
    if (area.empty()) return;
#ifdef __EMSCRIPTEN__
    if (upload_glyphs(handle.id, area)) return;
#endif
    const int strip_rows = strip_pixels / area.size.x;
    for (int top = area.position.y; top < area.end().y; top += strip_rows) {
        const int rows = std::min(strip_rows, area.end().y - top);
        auto out = strip_.begin();
        for (int y = top; y < top + rows; ++y) {
            const auto row = source.image.pixels().subspan(
                static_cast<std::size_t>(y) * source.image.size().x + area.position.x, area.size.x);
            out = source.data ? std::ranges::copy(row, out).out
                              : std::ranges::transform(row, out, premultiplied).out;
        }
        gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, area.position.x, top, area.size.x, rows, GL_RGBA,
                            GL_UNSIGNED_BYTE, strip_.data());
    }
}

const GpuTexture& GpuTextures::get(Handle<Texture> handle) {
    GpuTexture& texture = by_handle_[handle.id];
    const Texture& source = assets_.get(handle);
    const std::uint32_t revision = assets_.revision(handle);
    const std::uint32_t page_revision = source.view ? assets_.revision(source.view->page) : 0;
    if (texture.name != 0 && texture.revision == revision && texture.page_revision == page_revision)
        return texture;

    // Sprites draw a region from its page. Only a shader's own sampler gets here with one.
    if (source.view) {
        const Texture& page = assets_.get(source.view->page);
        upload(texture, handle,
               {page.image.cropped(source.view->area), page.filter, false, page.data});
    } else {
        upload(texture, handle, source);
    }
    texture.revision = revision;
    texture.page_revision = page_revision;
    return texture;
}

void GpuTextures::drop_unloaded() {
    if (std::exchange(changes_seen_, assets_.changes()) == assets_.changes()) return;
    std::erase_if(by_handle_, [this](const auto& entry) {
        if (assets_.peek(Handle<Texture>{entry.first}) != nullptr) return false;
        gl_.glDeleteTextures(1, &entry.second.name);
        return true;
    });
}

void GpuTextures::upload(GpuTexture& texture, Handle<Texture> handle, const Texture& source) {
    const IVec2 size = source.image.size();
    if (std::max(size.x, size.y) > side_limit_)
        log_error("{} is {}x{}, and this GPU takes {} pixels a side; the rest is cut off",
                  assets_.name_of(handle), size.x, size.y, side_limit_);
    select(texture);
    set_sampling(texture, source.filter, source.repeat);
    allocate(texture, size);
    send(handle, source, source.image.bounds().intersection({{}, texture.size}));
}

void GpuTextures::apply(const TexturePatch& patch) {
    const auto found = by_handle_.find(patch.texture.id);
    if (found == by_handle_.end() || found->second.revision + 1 != patch.revision) return;
    GpuTexture& texture = found->second;
    const Texture& source = assets_.get(patch.texture);
    if (source.image.size() != texture.size) return;
    select(texture);
    send(patch.texture, source, patch.area);
    texture.revision = patch.revision;
}

const GpuTexture& GpuTextures::scratch(std::size_t number, IVec2 size) {
    GpuTexture& texture = scratch_[number];
    if (texture.size != size) {
        select(texture);
        set_sampling(texture, Filter::linear, false);
        allocate(texture, size);
    }
    return texture;
}

void GpuTextures::send_words(GpuTexture& texture, int channels,
                             std::span<const std::byte> words) const {
    const GLenum format = channels == 4 ? GL_RGBA_INTEGER : GL_RED_INTEGER;
    const std::size_t texel_bytes = channels * sizeof(std::uint32_t);
    const std::size_t rows = words.size() / texel_bytes / data_width;
    const std::size_t rest = words.size() / texel_bytes % data_width;
    require(std::cmp_less(rows, side_limit_),
            "this GPU can draw {} thousand quads in a frame; cull more", side_limit_);

    select(texture);
    if (std::cmp_less_equal(texture.size.y, rows)) {
        texture.size = IVec2(data_width, std::bit_ceil(rows + 1));
        set_sampling(texture, Filter::nearest, false);
        gl_.glTexImage2D(GL_TEXTURE_2D, 0, channels == 4 ? GL_RGBA32UI : GL_R32UI, texture.size.x,
                         texture.size.y, 0, format, GL_UNSIGNED_INT, nullptr);
    }
    const auto send_block = [&](std::size_t first_row, IVec2 size) {
        if (size.x == 0 || size.y == 0) return;
        gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(first_row), size.x, size.y,
                            format, GL_UNSIGNED_INT, &words[first_row * data_width * texel_bytes]);
    };
    send_block(0, IVec2(data_width, rows));
    send_block(rows, IVec2(rest, 1));
}

void GpuTextures::upload_frame(std::span<const Quad> quads, std::span<const QuadRef> order) {
    ring_position_ = (ring_position_ + 1) % ring_.size();
    FrameData& data = ring_[ring_position_];
    send_words(data.quads, 4, std::as_bytes(quads));
    send_words(data.order, 1, std::as_bytes(order));
    bind(quad_unit, data.quads);
    bind(order_unit, data.order);
}

void GpuTextures::upload_records(int unit, std::span<const std::byte> records) {
    record_position_ = (record_position_ + 1) % record_ring_.size();
    send_words(record_ring_[record_position_], 4, records);
    bind(unit, record_ring_[record_position_]);
}

void GpuTextures::delete_all() {
    for (const GpuTexture& texture : record_ring_) gl_.glDeleteTextures(1, &texture.name);
    for (const auto& [id, texture] : by_handle_) gl_.glDeleteTextures(1, &texture.name);
    for (const auto& [number, texture] : scratch_) gl_.glDeleteTextures(1, &texture.name);
    for (const FrameData& data : ring_)
        for (const GLuint name : {data.quads.name, data.order.name}) gl_.glDeleteTextures(1, &name);
}

}  // namespace loam::detail
