#include "world/substances.hpp"

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

// Materials::find would allocate its message in every tick of a level that lacks the name.
MaterialId find_or(const Materials& all, std::string_view name, MaterialId otherwise) {
    const auto found = std::ranges::find(all.all(), name, &MaterialInfo::name);
    return found == all.all().end() ? otherwise
                                    : static_cast<MaterialId>(found - all.all().begin());
}

}  // namespace

Substances::Substances(const Materials& all)
    : grass(find_or(all, "grass", materials::earth)),
      leaves(find_or(all, "leaves", materials::wood)),
      amber(find_or(all, "amber", materials::glass)),
      thatch(find_or(all, "thatch", materials::wood)), rope(find_or(all, "rope", materials::wood)),
      snow(find_or(all, "snow", materials::sand)), keg(find_or(all, "keg", materials::wood)),
      icicle(find_or(all, "icicle", materials::wall)), seal(find_or(all, "seal", materials::wall)),
      hides{find_or(all, "tusker", materials::iron), find_or(all, "toad", materials::iron),
            find_or(all, "cinder", materials::iron)} {}

MaterialSet Substances::unbreakable() const {
    MaterialSet set{materials::player};
    if (seal != materials::wall) set.insert(seal);
    for (const MaterialId hide : hides)
        if (hide != materials::iron) set.insert(hide);
    return set;
}

}  // namespace atoms
