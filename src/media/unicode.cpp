#include <loam/media/detail/unicode.hpp>

#include <hb.h>

namespace loam::detail {

CharacterFacts facts_of(char32_t character) {
    hb_unicode_funcs_t* const tables = hb_unicode_funcs_get_default();
    const hb_unicode_general_category_t category = hb_unicode_general_category(tables, character);
    const hb_script_t script = hb_unicode_script(tables, character);
    const bool is_skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    const bool is_shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;

    return {.attaches = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                        category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
                        category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
                        category == HB_UNICODE_GENERAL_CATEGORY_FORMAT || is_skin_tone,
            .is_digit = category == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER,
            .is_control = category == HB_UNICODE_GENERAL_CATEGORY_CONTROL,
            .reads_leftward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL,
            .script = is_shared ? 0 : static_cast<std::uint32_t>(script)};
}

}  // namespace loam::detail
