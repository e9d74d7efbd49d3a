#include "groups.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>
#include <loam/media/image_file.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// So that the output may lie inside the source.
bool is_named_like_a_page(std::string_view key) {
    const std::size_t digits = key.find_last_not_of("0123456789") + 1;
    return digits < key.size() && key.substr(0, digits).ends_with(".atlas.");
}

/// Up to `depth` of the path's folders, as in "ui/icons".
std::string leading_folders(std::string_view path, int depth) {
    std::size_t end = 0;
    for (; depth > 0 && path.find('/', end + 1) != std::string_view::npos; --depth)
        end = path.find('/', end + 1);
    return std::string(path.substr(0, end));
}

}  // namespace

Result<std::vector<ImageGroup>> find_image_groups(std::string_view source,
                                                  const AtlasOptions& options) {
    const Result<std::vector<std::string>> files = list_visible_files(source);
    if (!files) return fail(files.error());

    std::map<std::string, ImageGroup> by_folder;
    for (const std::string& file : *files) {
        const std::string key = file.substr(0, file.rfind('.'));
        if (!has_image_extension(file) || is_named_like_a_page(key)) continue;
        const std::string path = format_text("{}/{}", source, file);
        if (!is_utf8(key)) return fail("{}: the name is not UTF-8; rename the file", path);
        const auto [entry, is_new] =
            by_folder[leading_folders(file, options.group_depth)].paths.emplace(key, path);
        if (!is_new)
            return fail("{} and {} would both be the region '{}'; rename one", entry->second, path,
                        key);
    }
    if (by_folder.empty()) return fail("{}: found no PNG, JPEG or BMP file to pack", source);

    std::vector<ImageGroup> groups;
    std::map<std::string, std::string> folders_by_name;
    for (auto& [folder, group] : by_folder) {
        group.name = folder.empty() ? options.root_name : folder;
        std::ranges::replace_if(group.name, [](char c) { return c == '/' || c == '\\'; }, '_');
        // Some file systems ignore case.
        const auto [other, is_new] = folders_by_name.emplace(to_lower(group.name), folder);
        if (!is_new)
            return fail("the images in {0}/{1} and in {0}/{2} would both be {3}.atlas; {4}", source,
                        other->second, folder, group.name,
                        other->second.empty() ? "choose another root name" : "rename one folder");
        groups.push_back(std::move(group));
    }
    std::ranges::sort(groups, {}, &ImageGroup::name);
    return groups;
}

}  // namespace loam::detail
