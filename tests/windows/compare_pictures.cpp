// compare_pictures A.png B.png fails unless they show the same picture.

#include <loam/core/format.hpp>
#include <loam/media/png.hpp>

#include <cstddef>

int main(int argc, char** argv) {
    using namespace loam;
    if (argc != 3) return 2;
    const Result<Image> first = read_png(argv[1]);
    const Result<Image> second = read_png(argv[2]);
    if (!first || !second || first->size() != second->size()) {
        fmt::println("found no two pictures of one size");
        return 1;
    }

    const std::size_t count = first->pixels().size();
    std::size_t unlike = 0;
    for (std::size_t index = 0; index < count; ++index)
        if (first->pixels()[index] != second->pixels()[index]) ++unlike;
    fmt::println("{} of {} pixels differ", unlike, count);
    // Two versions of FreeType may hint the dot of an i differently.
    return unlike > count / 5000 ? 1 : 0;
}
