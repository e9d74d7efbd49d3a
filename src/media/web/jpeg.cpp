#include "../image_decoders.hpp"

namespace loam {

Result<Image> detail::decode_jpeg(std::span<const std::byte> /*bytes*/, std::string_view source) {
    return fail("{}: in a browser, a JPEG must be one of the game's assets; use a PNG", source);
}

}  // namespace loam
