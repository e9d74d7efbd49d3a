#include "generators.hpp"

#include <loam/core/file.hpp>

#include <algorithm>
#include <cstdio>
#include <span>

namespace {

using namespace assetgen;

void print_usage(std::FILE* stream) {
    std::string names;
    for (const Generator& generator : generators) names += loam::format_text(" {}", generator.name);
    fmt::println(stream,
                 "usage: loam-assetgen ROOT [NAME...]\n"
                 "Writes the generated art and sound into the repository at ROOT: all of it, or "
                 "that of\nthe named generators. Those are:{}",
                 names);
}

int refuse(std::string_view problem) {
    fmt::println(stderr, "loam-assetgen: {}", problem);
    print_usage(stderr);
    return 2;
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    if (std::ranges::count(words, "--help") > 0) {
        print_usage(stdout);
        return 0;
    }
    if (words.empty()) return refuse("ROOT is missing");
    const std::string_view root = words.front();
    if (!loam::is_folder(root)) return refuse(loam::format_text("there is no folder '{}'", root));

    std::vector<Generator> chosen;
    for (const std::string_view name : std::span(words).subspan(1)) {
        const auto found = std::ranges::find(generators, name, &Generator::name);
        if (found == generators.end())
            return refuse(loam::format_text("there is no generator '{}'", name));
        chosen.push_back(*found);
    }
    if (chosen.empty()) chosen.assign(generators.begin(), generators.end());

    for (const Generator& generator : chosen)
        for (const Folder& folder : generator.generate())
            if (const loam::Result<> written = write_folder(folder, root); !written) {
                fmt::println(stderr, "loam-assetgen: {}", written.error().message);
                return 1;
            }
}
