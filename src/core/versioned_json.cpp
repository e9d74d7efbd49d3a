#include <loam/core/file.hpp>
#include <loam/core/versioned_json.hpp>

#include <algorithm>

namespace loam {

Result<int> take_version(Json& document, std::string_view source, int newest) {
    const auto stated = std::ranges::find(document.items, "version", &Json::key);
    if (stated == document.items.end())
        return fail(R"({}:{}: found no version; expected an object with "version": {})", source,
                    document.line, newest);
    int version = 0;
    if (const Result<> read = read_json(*stated, source, type_of<int>(), &version); !read)
        return fail(read.error());
    if (version < 1 || version > newest)
        return fail("{}:{}: found version {}; this program reads version {}{}", source,
                    stated->line, version, newest, newest > 1 ? " and older" : "");
    document.items.erase(stated);
    return version;
}

Json with_version(Json object, int version) {
    object.items.insert(
        object.items.begin(),
        {.kind = Json::Kind::number, .text = std::to_string(version), .key = "version"});
    return object;
}

Result<std::string> keep_old_copy(std::string_view path) {
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return fail(bytes.error());
    std::string copy = format_text("{}.old", path);
    for (int number = 2; file_exists(copy); ++number) {
        if (const Result<Bytes> kept = read_bytes(copy); kept && *kept == *bytes) return copy;
        copy = format_text("{}.old{}", path, number);
    }
    return write_bytes(copy, *bytes).map([&] { return copy; });
}

}  // namespace loam
