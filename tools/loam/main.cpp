#include "command_line.hpp"
#include "handles.hpp"
#include "inspect.hpp"
#include "shader_check.hpp"

#include <loam/core/file.hpp>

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

/// A file that keeps its date makes nothing compile again.
Result<> write_if_changed(const std::string& path, const std::string& text) {
    if (const Result<std::string> old = read_text(path); old && *old == text) return {};
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    return create_folder(folder + '.').and_then([&] { return write_text(path, text); });
}

Result<> perform(const ShowHelp& help) {
    fmt::print("{}", help.text);
    return {};
}

Result<> perform(const PackAtlases& request) {
    const auto reports = build_atlases(request.source, request.output, request.options);
    if (!reports) return fail(reports.error());
    for (const AtlasReport& report : *reports)
        fmt::print("{}.atlas: {}\n", report.name, summary(report, request.options.packing.padding));
    return {};
}

Result<> perform(const WriteHandles& request) {
    Result<> written = handles_header(request.folder).and_then([&](const std::string& text) {
        return write_if_changed(request.header, text);
    });
    return written && request.check_shaders ? check_shaders_in(request.folder) : written;
}

Result<> perform(const InspectFile& request) {
    const Result<Json> facts = inspect(request.path);
    if (!facts) return fail(facts.error());
    fmt::print("{}", request.as_json ? print_json(*facts) : print_facts(*facts));
    return {};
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
    const loam::Result<> done = std::visit([](const auto& each) { return perform(each); }, *request);
    return done ? 0 : refuse(done.error(), 1);
}
