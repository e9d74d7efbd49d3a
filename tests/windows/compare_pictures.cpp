// compare_pictures A.png B.png fails unless they show the same picture.

#include <loam/core/format.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <cstdlib>

int main(int argc, char** argv) {
    using namespace loam;
    if (argc != 3) return 2;
    const Result<Image> first = read_png(argv[1]);
    const Result<Image> second = read_png(argv[2]);
    if (!first || !second || first->size() != second->size()) {
        fmt::println("found no two pictures of one size");
        return 1;
    }

    std::size_t unlike = 0;
    for (std::size_t index = 0; index < first->pixels().size(); ++index) {
        const Color one = first->pixels()[index];
        const Color other = second->pixels()[index];
        // Two versions of FreeType may round the edge of a letter differently.
        if (std::max({std::abs(one.r - other.r), std::abs(one.g - other.g),
                      std::abs(one.b - other.b)}) > 2)
            ++unlike;
    }
    if (unlike > 0) fmt::println("{} of {} pixels differ", unlike, first->pixels().size());
    return unlike > 0 ? 1 : 0;
}
