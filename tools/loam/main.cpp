#include "command_line.hpp"
#include "inspect.hpp"
#include "output.hpp"

#include <loam/core/out_of_memory.hpp>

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

Result<> perform(const InspectFile& request) {
    const Result<Json> facts = inspect(request.path);
    if (!facts) return fail(facts.error());
    return show(request.as_json ? print_json(*facts) : print_facts(*facts));
}

}  // namespace
}  // namespace loam::tool

int main(int argc, char** argv) {
    using namespace loam::tool;
    const loam::Result<Request> request = parse_command_line(argc, argv);
    if (!request) return refuse(request.error(), 2);
    const loam::Result<> done = loam::unless_out_of_memory(command_of(argc, argv), [&] {
        return std::visit([](const auto& each) { return perform(each); }, *request);
    });
    return done ? 0 : refuse(done.error(), 1);
}
