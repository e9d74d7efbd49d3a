#include "key_form.hpp"

#include "widgets.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace loam::editor {
namespace {

/// It takes no '#', which would start a comment. True if the value is now another.
bool value_field(std::string& value, const std::string& hint, float width) {
    const std::string before = value;
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint(
        "##value", hint.c_str(), &value, ImGuiInputTextFlags_CallbackCharFilter,
        [](ImGuiInputTextCallbackData* typed) { return typed->EventChar == '#' ? 1 : 0; });
    return trim(value) != before;
}

bool is_all_numbers(std::string_view value, std::size_t most) {
    const std::vector<std::string_view> words = numbers_in(value);
    return words.size() <= most && std::ranges::all_of(words, [](std::string_view word) {
               return parse_number<double>(word).has_value();
           });
}

}  // namespace

std::string describe_depths(Depths depths) {
    if (depths.first == depths.last) return format_text("floor {}", depths.first);
    if (depths.last == Depths::deepest) return format_text("floors {}+", depths.first);
    return format_text("floors {}–{}", depths.first, depths.last);
}

KeyForm::KeyForm(PanelContext& context, std::string file, Section section,
                 std::vector<KeyLine> lines, float label_width)
    : context_(context), file_(std::move(file)), section_(section), lines_(std::move(lines)),
      taken_(lines_.size()), label_width_(label_width) {}

const KeyLine* KeyForm::take(std::string_view key) {
    const KeyLine* const line = find_key(lines_, key);
    if (line != nullptr) taken_[line - lines_.data()] = true;
    return line;
}

void KeyForm::change(std::string_view key, FunctionRef<Result<>(TextFile&)> edit) {
    Documents& documents = context_.documents();
    // Each keystroke starts again from the text before the first, so a value that is emptied and
    // typed anew keeps its line and its comment.
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
        documents.cancel_step();
    else
        documents.finish_step();
    context_.report(documents.edit(format_text("Change '{}'", key), file_, edit));
}

void KeyForm::set(std::string_view key, std::string_view value) {
    change(key, [&](TextFile& text) { return set_key(text, section_, key, value); });
}

void KeyForm::row(std::string_view key, const KeyLine* line, std::string_view help,
                  FunctionRef<void(const std::string&, float)> widget) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    if (line != nullptr && context_.goal().file == file_ && context_.goal().line == line->line) {
        const Rect lit = Rect{corner, size}.grown(3);
        ImGui::GetWindowDrawList()->AddRectFilled(
            im(lit.position), im(lit.end()), im(hues::accent.faded(context_.goal_glow() / 2)), 4);
        if (context_.arrival() != nullptr) ImGui::SetScrollHereY();
    }

    ImGui::PushID(key.data(), key.data() + key.size());
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    show_text(key, line != nullptr ? hues::text : hues::faint);
    show_tip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + label_width_));
    ImGui::BeginGroup();
    widget(line != nullptr ? line->value : "",
           std::max(ImGui::GetContentRegionAvail().x - size.y, 20.0F));
    ImGui::EndGroup();
    if (line != nullptr) {
        ImGui::SameLine(0, 0);
        ImGui::PushStyleColor(ImGuiCol_Button, 0U);
        ImGui::PushStyleColor(ImGuiCol_Text, im(hues::faint));
        const bool removing = ImGui::Button("×", im(Vec2(size.y)));
        ImGui::PopStyleColor(2);
        if (removing) change(key, [&](TextFile& text) { return remove_key_line(text, *line); });
        show_tip("Remove the line");
        show_findings(*line);
    }
    ImGui::PopID();
}

void KeyForm::show_findings(const KeyLine& line) const {
    for (const Finding& finding : context_.workspace.findings())
        if (finding.line == line.line && finding.file == file_)
            show_wrapped(context_.workspace.shortened(finding.message), hues::bad);
}

bool KeyForm::text_field(const char* key, const std::string& fallback, std::string_view help) {
    bool typing = false;
    row(key, take(key), help, [&](std::string value, float width) {
        const bool changed = value_field(value, fallback, width);
        typing = ImGui::IsItemActive();
        if (ImGui::IsItemActivated()) context_.documents().finish_step();
        if (changed || ImGui::IsItemEdited()) set(key, value);
    });
    return typing;
}

void KeyForm::text(const char* key, const std::string& fallback, std::string_view help) {
    text_field(key, fallback, help);
}

void KeyForm::path(const char* key, const std::string& fallback, std::string_view help) {
    if (text_field(key, fallback, help)) context_.typing_path = true;
}

void KeyForm::choice(const char* key, const std::string& fallback,
                     std::span<const std::string> words, std::string_view help) {
    row(key, take(key), help, [&](const std::string& value, float width) {
        const std::string& shown = value.empty() ? fallback : value;
        ImGui::SetNextItemWidth(width);
        if (!ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) return;
        for (const std::string& word : words) {
            if (ImGui::Selectable(word.c_str(), word == shown)) set(key, word);
            if (word == shown) ImGui::SetItemDefaultFocus();
        }
        ImGui::EndCombo();
    });
}

void KeyForm::numbers(const char* key, std::initializer_list<NumberField> fields,
                      std::string_view help) {
    const KeyLine* const line = find_key(lines_, key);
    if (line != nullptr && !is_all_numbers(line->value, fields.size())) return text(key, "", help);
    row(key, take(key), help, [&](const std::string& value, float width) {
        constexpr float gap = 3;
        const auto count = static_cast<float>(fields.size());
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (index > 0) ImGui::SameLine(0, gap);
            ImGui::SetNextItemWidth((width - gap * (count - 1)) / count);
            ImGui::PushStyleColor(ImGuiCol_Text, im(line != nullptr ? hues::text : hues::faint));
            ImGui::PushID(static_cast<int>(index));
            number_field(key, value, fields, index);
            ImGui::PopID();
            ImGui::PopStyleColor();
        }
    });
}

void KeyForm::number_field(const char* key, std::string value, std::span<const NumberField> fields,
                           std::size_t index) {
    const NumberField& field = fields[index];
    const std::vector<std::string_view> written = numbers_in(value);
    double number = index < written.size() ? *parse_number<double>(written[index]) : field.value;
    const bool whole = field.step == 1;
    const char* const digits = whole ? "%.0f" : "%g";
    // ImGui does not show what follows "##", but still finds its format there.
    const std::string format =
        field.without != nullptr && number == 0
            ? format_text("{}##{}", field.without, digits)
            : format_text("{}{}{}", field.caption, *field.caption != 0 ? " " : "", digits);
    const bool changed = ImGui::DragScalar(
        "##number", ImGuiDataType_Double, &number, whole ? 0.1F : static_cast<float>(field.step),
        &field.least, &field.most, format.c_str(), ImGuiSliderFlags_ClampOnInput);
    if (ImGui::IsItemActivated()) context_.documents().finish_step();
    if (!changed) return;

    for (std::size_t each = written.size(); each < fields.size(); ++each)
        if (fields[each].without == nullptr)
            value = with_number(value, each, format_text("{:g}", fields[each].value));
    const bool left_out = field.without != nullptr && number == 0;
    const std::string spelt = format_text("{:g}", whole ? std::round(number) : number);
    set(key, with_number(value, index, left_out ? "" : spelt));
}

void KeyForm::depths(Depths depths) {
    numbers("depths",
            {{.caption = "from", .value = static_cast<double>(depths.first), .least = 1},
             {.caption = "to", .without = "no end"}},
            "The first and the last floor on which it may appear");
}

void KeyForm::weight(double weight) {
    numbers("weight", {{.value = weight, .step = 0.05, .least = 0.001, .most = 1e6}},
            "How often it is chosen, beside the others");
}

void KeyForm::skip(const char* key) {
    if (const KeyLine* const line = take(key)) show_findings(*line);
}

void KeyForm::other_lines() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (taken_[index]) continue;
        const KeyLine& line = lines_[index];
        ImGui::PushID(line.line);
        row(line.key, &line, "", [&](std::string value, float width) {
            const bool changed = value_field(value, "", width);
            if (ImGui::IsItemActivated()) context_.documents().finish_step();
            if (changed)
                change(line.key,
                       [&](TextFile& text) { return change_key_line(text, line, value); });
        });
        ImGui::PopID();
    }
}

}  // namespace loam::editor
