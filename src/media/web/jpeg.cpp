#include "../image_decoders.hpp"

namespace loam {

Result<detail::ClaimedImage> detail::claim_of_jpeg(std::span<const std::byte> /*bytes*/,
                                                   std::string_view source) {
    return fail("{}: in a browser, a JPEG must be one of the game's assets; use a PNG", source);
}

Result<Image> detail::decode_jpeg(std::span<const std::byte> bytes, std::string_view source) {
    return fail(claim_of_jpeg(bytes, source).error());
}

}  // namespace loam
