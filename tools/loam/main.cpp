#include "asset_pack.hpp"
#include "command_line.hpp"
#include "handles.hpp"
#include "inspect.hpp"
#include "shader_check.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <cstdio>

namespace loam::tool {
namespace {

std::string count_of(std::size_t count, std::string_view noun) {
    return format_text("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summary(const AtlasReport& report, int padding) {
    if (report.action == AtlasReport::Action::removed) return "removed";
    return format_text("{}, {} on {}, occupancy {:.1f}%",
                       report.action == AtlasReport::Action::built ? "built" : "unchanged",
                       count_of(report.atlas.regions.size(), "region"),
                       count_of(report.atlas.pages.size(), "page"),
                       100 * occupancy(report.atlas, padding));
}

Result<> create_folder_for(const std::string& path) {
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    return create_folder(folder.empty() ? "." : folder);
}

/// A file that keeps its date makes nothing compile again.
Result<> write_if_changed(const std::string& path, const std::string& text) {
    if (const Result<std::string> old = read_text(path); old && *old == text) return {};
    return create_folder_for(path).and_then([&] { return write_text(path, text); });
}

/// As valid UTF-8, which JSON must be and a file's name need not.
Result<> show(std::string_view text) {
    std::string valid;
    while (!text.empty()) append_code_point(valid, pop_code_point(text));
    if (std::fwrite(valid.data(), 1, valid.size(), stdout) != valid.size() ||
        std::fflush(stdout) != 0)
        return fail("cannot write to standard output");
    return {};
}

Result<> perform(const ShowHelp& help) {
    return show(help.text);
}

Result<> perform(const PackAtlases& request) {
    const auto reports = build_atlases(request.source, request.output, request.options);
    if (!reports) return fail(reports.error());
    std::string text;
    for (const AtlasReport& report : *reports)
        text += format_text("{}.atlas: {}\n", report.name,
                            summary(report, request.options.packing.padding));
    return show(text);
}

Result<> perform(const WriteHandles& request) {
    Result<> written = handles_header(request.folder).and_then([&](const std::string& text) {
        return write_if_changed(request.header, text);
    });
    return written && request.check_shaders ? check_shaders_in(request.folder) : written;
}

Result<> perform(const PackAssets& request) {
    return create_folder_for(request.pack)
        .and_then([&] { return pack_assets(request.folder, request.pack); })
        .and_then(show);
}

Result<> perform(const InspectFile& request) {
    const Result<Json> facts = inspect(request.path);
    if (!facts) return fail(facts.error());
    return show(request.as_json ? print_json(*facts) : print_facts(*facts));
}

int refuse(const Error& error, int exit_code) {
    fmt::print(stderr, "loam: {}\n", error.message);
    return exit_code;
}

}  // namespace
}  // namespace loam::tool

int main(int argc, char** argv) {
    using namespace loam::tool;
    const loam::Result<Request> request = parse_command_line(argc, argv);
    if (!request) return refuse(request.error(), 2);
    const loam::Result<> done =
        std::visit([](const auto& each) { return perform(each); }, *request);
    return done ? 0 : refuse(done.error(), 1);
}
