#include <loam/ecs/labels.hpp>

namespace loam {

void describe(Describer& describer, Name& name) {
    describer.field("text", name.text);
    describer.as_text(
        {.write = [](const void* value) { return static_cast<const Name*>(value)->text; },
         .read =
             [](std::string_view text, void* value) {
                 static_cast<Name*>(value)->text = text;
                 return true;
             },
         .expected = "a name in quotes"});
}

}  // namespace loam
