#include "groups.hpp"
#include "pages.hpp"

#include <loam/atlas/build.hpp>
#include <loam/core/folder.hpp>
#include <loam/media/detail/atlas_pages.hpp>

#include <algorithm>

namespace loam {
namespace {

using detail::digest;
using detail::ImageGroup;
using detail::PackedImages;
using Action = AtlasReport::Action;

constexpr std::string_view extension = ".atlas";
constexpr int greatest_padding = 256;

/// While an atlas is replaced, its new pages first go by spare names, with a 0 before the number.
enum class Names { usual, spare };

std::string page_name(std::string_view atlas, std::size_t page, Names names) {
    return format_text("{}{}.{}{}.png", atlas, extension, names == Names::spare ? "0" : "", page);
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

/// The files of one atlas in the output folder.
class AtlasFiles {
public:
    AtlasFiles(std::string_view folder, std::string_view name) : folder_(folder), name_(name) {}

    [[nodiscard]] std::string path() const {
        return format_text("{}/{}{}", folder_, name_, extension);
    }

    /// False for an atlas that is another program's, or a renamed copy.
    [[nodiscard]] bool was_packed_here(const Atlas& atlas) const {
        return !atlas.fingerprint.empty() &&
               (uses(atlas, Names::usual) || uses(atlas, Names::spare));
    }

    [[nodiscard]] bool uses(const Atlas& atlas, Names names) const {
        return !atlas.pages.empty() && atlas.pages[0].image == page_name(name_, 0, names);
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

    /// The last goes first, so that those which a kill leaves are found again.
    [[nodiscard]] Result<> remove_spare_pages() const {
        std::size_t count = 0;
        while (file_exists(page_path(count, Names::spare))) ++count;
        Result<> removed;
        while (removed && count > 0) removed = remove_file(page_path(--count, Names::spare));
        return removed;
    }

    /// The atlas comes after its pages, so that whoever sees it change finds them ready.
    [[nodiscard]] Result<Atlas> write(const PackedImages& packed, const std::string& inputs,
                                      Names names) const {
        Atlas atlas = packed.atlas;
        for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
            atlas.pages[page].image = page_name(name_, page, names);
            if (const Result<> written = write_bytes(page_path(page, names), packed.pngs[page]);
                !written)
                return fail(written.error());
        }
        atlas.fingerprint = fingerprint(inputs, atlas);
        return write_text(path(), print_atlas(atlas)).map([&] { return std::move(atlas); });
    }

private:
    [[nodiscard]] std::string page_path(std::size_t page, Names names = Names::usual) const {
        return format_text("{}/{}", folder_, page_name(name_, page, names));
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
        if (old && files.uses(*old, Names::usual) &&
            old->fingerprint == fingerprint(*inputs, *old) && files.has_all_pages(*old))
            return files.remove_spare_pages().map(
                [&] { return AtlasReport{group.name, Action::unchanged, *old}; });
    }

    const Result<PackedImages> packed = detail::pack_images(group, options.packing);
    if (!packed) return fail(packed.error());
    // No page is replaced while the atlas on the disk names it, so a kill leaves the old or the
    // new.
    if (old && !files.uses(*old, Names::spare)) {
        const Result<> moved =
            files.write(*packed, *inputs, Names::spare).and_then([&](const Atlas& spare) {
                return files.remove_pages(*old, spare.pages.size());
            });
        if (!moved) return fail(moved.error());
    }
    const Result<Atlas> atlas = files.write(*packed, *inputs, Names::usual);
    if (!atlas) return fail(atlas.error());
    return files.remove_spare_pages().map(
        [&] { return AtlasReport{group.name, Action::built, *atlas}; });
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
        Result<> removed = files.remove_pages(*atlas, 0)
                               .and_then([&] { return files.remove_spare_pages(); })
                               .and_then([&] { return remove_file(files.path()); });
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
