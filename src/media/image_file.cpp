#include "image_decoders.hpp"

#include <loam/core/detail/endian.hpp>
#include <loam/media/detail/png_chunks.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

namespace loam {
namespace {

Result<IVec2> checked_size(const detail::ClaimedImage& claim, std::string_view source) {
    const auto [format, width, height, least_bytes_a_row] = claim;
    if (std::min(width, height) < 1)
        return fail("{}: broken {}: its header claims {}x{} pixels", source, format, width, height);
    if (std::max(width, height) > limits::image_side)
        return fail("{}: the image is {}x{}; the limit is {} pixels a side", source, width, height,
                    limits::image_side);
    return IVec2(width, height);
}

Result<detail::ClaimedImage> claim_of_png(std::span<const std::byte> bytes,
                                          std::string_view source) {
    const auto headers = detail::find_png_chunks(bytes, "IHDR");
    if (headers.empty() || headers[0].size() < 8)
        return fail("{}: broken PNG: its header is missing", source);
    return detail::ClaimedImage{"PNG", detail::load_big<4>(headers[0]),
                                detail::load_big<4>(headers[0], 4)};
}

Error no_known_format(std::span<const std::byte> bytes, std::string_view source) {
    return {format_text("{}: not a PNG, JPEG or BMP: {}", source,
                        bytes.empty() ? "the file is empty"
                                      : "it starts with none of their signatures")};
}

}  // namespace

Result<Image> detail::allocate_image(const ClaimedImage& claim, std::size_t file_bytes,
                                     std::string_view source) {
    const Result<IVec2> size = checked_size(claim, source);
    if (!size) return fail(size.error());
    if (claim.least_bytes_a_row * size->y > static_cast<double>(file_bytes))
        return fail("{}: broken {}: {} bytes cannot hold the {}x{} pixels that its header claims",
                    source, claim.format, file_bytes, size->x, size->y);
    return check_memory(source, image_bytes(*size)).map([&] { return Image(*size); });
}

std::optional<ImageFormat> image_format(std::span<const std::byte> bytes) {
    const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (start.starts_with("\x89PNG")) return ImageFormat::png;
    if (start.starts_with("\xff\xd8\xff")) return ImageFormat::jpeg;
    if (start.starts_with("BM")) return ImageFormat::bmp;
    return std::nullopt;
}

bool has_image_extension(std::string_view path) {
    const std::string extension = file_extension(path);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".bmp";
}

Result<Image> decode_image(std::span<const std::byte> bytes, std::string_view source) {
    const std::optional<ImageFormat> format = image_format(bytes);
    if (format == ImageFormat::png) return decode_png(bytes, source);
    if (format == ImageFormat::jpeg) return detail::decode_jpeg(bytes, source);
    if (format == ImageFormat::bmp) return detail::decode_bmp(bytes, source);
    return fail(no_known_format(bytes, source));
}

Result<IVec2> measure_image(std::span<const std::byte> bytes, std::string_view source) {
    const std::optional<ImageFormat> format = image_format(bytes);
    if (!format) return fail(no_known_format(bytes, source));
    const auto claim_of = format == ImageFormat::png    ? claim_of_png
                          : format == ImageFormat::jpeg ? detail::claim_of_jpeg
                                                        : detail::claim_of_bmp;
    return claim_of(bytes, source).and_then([&](const detail::ClaimedImage& claim) {
        return checked_size(claim, source);
    });
}

Result<Image> read_png(std::string_view path) {
    return read_bytes(path).and_then([&](const Bytes& bytes) { return decode_png(bytes, path); });
}

Result<> write_png(std::string_view path, const Image& image) {
    const Result<Bytes> bytes = encode_png(image);
    if (!bytes) return fail("{}: {}", path, bytes.error().message);
    return write_bytes(path, *bytes);
}

Result<Image> read_image(std::string_view path) {
    return read_bytes(path).and_then([&](const Bytes& bytes) { return decode_image(bytes, path); });
}

}  // namespace loam
