#include "groups.hpp"

#include <loam/atlas/build.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>

namespace loam {
namespace {

using detail::ImageGroup;
using Action = AtlasReport::Action;

constexpr std::string_view extension = ".atlas";
constexpr int greatest_padding = 256;

std::string digest(std::span<const std::byte> bytes) {
    return format_text("{:016x}", hash_bytes(bytes));
}

std::string page_name(std::string_view atlas, std::size_t page) {
    return format_text("{}{}.{}.png", atlas, extension, page);
}

/// All that an atlas depends on. It goes by contents, since a checkout changes every date.
Result<std::string> describe_inputs(const ImageGroup& group, const PackingOptions& options) {
    std::string inputs = format_text("{} {} {}\n", group.name, options.page_size, options.padding);
    for (const auto& [key, path] : group.paths) {
        const Result<Bytes> bytes = read_bytes(path);
        if (!bytes) return fail(bytes.error());
        inputs += format_text("{} {}\n", digest(*bytes), key);
    }
    return inputs;
}

/// It covers the atlas too, so that an edited one counts as out of date.
std::string fingerprint(const std::string& inputs, Atlas atlas) {
    atlas.fingerprint.clear();
    const std::string all = inputs + print_atlas(atlas);
    return digest(std::as_bytes(std::span(all)));
}

/// The padding repeats the edge, so that filtering near it meets no other colour.
void paste_extruded(Image& page, const Image& image, IRect area, int padding) {
    const IRect padded = area.grown(padding);
    for (IVec2 at = padded.position; at.y < padded.end().y; ++at.y)
        for (at.x = padded.position.x; at.x < padded.end().x; ++at.x)
            page[at] = image[glm::clamp(at - area.position, IVec2(0), area.size - 1)];
}

Result<std::vector<Image>> read_images(const ImageGroup& group, int padding) {
    std::vector<Image> images;
    for (const auto& [key, path] : group.paths) {
        Result<Image> image = read_image(path);
        if (!image) return fail(image.error());
        const IVec2 size = image->size() + 2 * padding;
        if (std::max(size.x, size.y) > limits::image_side)
            return fail("{}: with its padding the image is {}x{}; the limit is {} pixels a side",
                        path, size.x, size.y, limits::image_side);
        images.push_back(std::move(*image));
    }
    return images;
}

/// The files of one atlas in the output folder.
class AtlasFiles {
public:
    AtlasFiles(std::string_view folder, std::string_view name) : folder_(folder), name_(name) {}

    [[nodiscard]] std::string path() const {
        return format_text("{}/{}{}", folder_, name_, extension);
    }

    /// False for an atlas that is another program's, or a renamed copy.
    [[nodiscard]] bool was_packed_here(const Atlas& atlas) const {
        return !atlas.fingerprint.empty() && !atlas.pages.empty() &&
               atlas.pages[0].image == page_name(name_, 0);
    }

    /// For a file that does not parse. libGDX and Spine use the extension too, whereas one of
    /// Loam's that a merge has broken still shows its fingerprint.
    [[nodiscard]] bool is_in_another_format() const {
        return file_exists(path()) &&
               read_text(path()).value_or("").find(R"("fingerprint")") == std::string::npos;
    }

    [[nodiscard]] bool has_all_pages(const Atlas& atlas) const {
        for (std::size_t page = 0; page < atlas.pages.size(); ++page)
            if (!has_page(atlas, page)) return false;
        return true;
    }

    /// Leaves any page that someone has since painted over or replaced.
    [[nodiscard]] Result<> remove_pages(const Atlas& atlas, std::size_t first) const {
        Result<> removed;
        for (std::size_t page = first; removed && page < atlas.pages.size(); ++page)
            if (has_page(atlas, page)) removed = remove_file(page_path(page));
        return removed;
    }

    /// Returns the atlas of those pages, without a fingerprint.
    [[nodiscard]] Result<Atlas> write_pages(const ImageGroup& group,
                                            const PackingOptions& options) const {
        const Result<std::vector<Image>> images = read_images(group, options.padding);
        if (!images) return fail(images.error());
        std::vector<IVec2> sizes(images->size());
        std::ranges::transform(*images, sizes.begin(), &Image::size);
        const Packing packing = pack_rectangles(sizes, options);

        Atlas atlas;
        for (auto region = packing.regions.begin(); const auto& [key, path] : group.paths)
            atlas.regions[key] = *region++;
        for (int page = 0; page < std::ssize(packing.pages); ++page) {
            Image picture(packing.pages[page]);
            for (std::size_t i = 0; i < images->size(); ++i)
                if (packing.regions[i].page == page)
                    paste_extruded(picture, (*images)[i], packing.regions[i].area, options.padding);
            const Result<Bytes> png = encode_png(picture);
            if (!png) return fail(png.error());
            if (const Result<> written = write_bytes(page_path(page), *png); !written)
                return fail(written.error());
            atlas.pages.push_back({page_name(name_, page), picture.size(), digest(*png)});
        }
        return atlas;
    }

private:
    [[nodiscard]] std::string page_path(std::size_t page) const {
        return format_text("{}/{}", folder_, page_name(name_, page));
    }

    [[nodiscard]] bool has_page(const Atlas& atlas, std::size_t page) const {
        const Result<Bytes> bytes = read_bytes(page_path(page));
        return bytes && digest(*bytes) == atlas.pages[page].hash;
    }

    std::string_view folder_;
    std::string_view name_;
};

Result<AtlasReport> update(const ImageGroup& group, std::string_view output,
                           const AtlasOptions& options) {
    const Result<std::string> inputs = describe_inputs(group, options.packing);
    if (!inputs) return fail(inputs.error());

    const AtlasFiles files(output, group.name);
    const Result<Atlas> old = read_atlas(files.path());
    if (!options.force) {
        if (old ? old->fingerprint.empty() : files.is_in_another_format())
            return fail("{}: Loam did not pack this atlas; move it away, or force its replacement",
                        files.path());
        if (old && old->fingerprint == fingerprint(*inputs, *old) && files.has_all_pages(*old))
            return AtlasReport{group.name, Action::unchanged, *old};
    }

    // The atlas comes after its pages, so that whoever sees it change finds them ready.
    Result<Atlas> atlas = files.write_pages(group, options.packing);
    if (!atlas) return fail(atlas.error());
    atlas->fingerprint = fingerprint(*inputs, *atlas);
    Result<> done = write_text(files.path(), print_atlas(*atlas));
    if (done && old) done = files.remove_pages(*old, atlas->pages.size());
    return done.map([&] { return AtlasReport{group.name, Action::built, std::move(*atlas)}; });
}

/// Removes the atlases that `reports` lacks, and reports them too.
Result<> remove_vanished(std::string_view output, std::vector<AtlasReport>& reports) {
    for (const std::string& file : list_files(output)) {
        if (!file.ends_with(extension) || file.find('/') != std::string::npos) continue;
        const std::string name = file.substr(0, file.size() - extension.size());
        if (std::ranges::count(reports, name, &AtlasReport::name) > 0) continue;

        const AtlasFiles files(output, name);
        const Result<Atlas> atlas = read_atlas(files.path());
        if (!atlas || !files.was_packed_here(*atlas)) continue;
        Result<> removed =
            files.remove_pages(*atlas, 0).and_then([&] { return remove_file(files.path()); });
        if (!removed) return removed;
        reports.push_back({name, Action::removed, *atlas});
    }
    return {};
}

}  // namespace

Result<> check_atlas_options(const AtlasOptions& options) {
    const auto [page_size, padding] = options.packing;
    if (options.group_depth < 0)
        return fail("the group depth is {}; expected 0 or more", options.group_depth);
    if (page_size < 1 || page_size > limits::image_side)
        return fail("the page size is {}; expected 1 to {}", page_size, limits::image_side);
    if (padding < 0 || padding > greatest_padding)
        return fail("the padding is {}; expected 0 to {}", padding, greatest_padding);
    const std::string& name = options.root_name;
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        return fail("the root name is '{}'; expected a file's name, with no folder or leading dot",
                    name);
    return {};
}

Result<std::vector<AtlasReport>> build_atlases(std::string_view source, std::string_view output,
                                               const AtlasOptions& options) {
    const Result<std::vector<ImageGroup>> groups = check_atlas_options(options).and_then(
        [&] { return detail::find_image_groups(source, options); });
    if (!groups) return fail(groups.error());
    if (const Result<> created = create_folder(output); !created) return fail(created.error());

    std::vector<AtlasReport> reports;
    for (const ImageGroup& group : *groups) {
        Result<AtlasReport> report = update(group, output, options);
        if (!report) return fail(report.error());
        reports.push_back(std::move(*report));
    }
    return remove_vanished(output, reports).map([&] { return std::move(reports); });
}

}  // namespace loam
