#include <loam/core/reflect.hpp>
#include <loam/sand/material_set.hpp>

namespace loam {

void describe(Describer& describer, MaterialSet& set) {
    describer.field("words", set.words_);
}

}  // namespace loam
