#include "differences.hpp"

#include "json_text.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

/// The text of a null that stands for an entity which the file cannot name.
constexpr std::string_view unknown_entity = "unknown";

bool has_unknown_entity(const Json& json) {
    return (json.kind == Json::Kind::null && json.text == unknown_entity) ||
           std::ranges::any_of(json.items, has_unknown_entity);
}

/// Whether a file may leave out some of its fields.
bool has_named_fields(const TypeInfo& type) {
    return type.kind == TypeKind::structure && !type.is_tuple && type.text.write == nullptr &&
           type.key != &type_key<Entity>;
}

JsonPath one_further(JsonPath path, std::string step) {
    path.push_back(std::move(step));
    return path;
}

std::string joined(const std::string& label, const std::string& step) {
    return label.empty() ? step : label + '.' + step;
}

/// Only the fields that a file must give.
Json without_defaults(const TypeInfo& type, const Json& defaults, const Json& value) {
    if (!has_named_fields(type)) return value;
    Json object{Json::Kind::object};
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Json& item = value.items[index];
        if (!same_json(defaults.items[index], item) && !has_unknown_entity(item))
            add_json_item(object, item.key,
                          without_defaults(*type.fields[index].type, defaults.items[index], item));
    }
    return object;
}

Result<> write_change(JsonEditor& file, const JsonPath& path, const Json* before,
                      const Json& after) {
    if (before != nullptr && same_json(*before, after)) return {};
    const Json* const written = file.find(path);
    const bool is_list = after.kind == Json::Kind::array;
    if (before == nullptr || written == nullptr || written->kind != after.kind ||
        (!is_list && after.kind != Json::Kind::object) ||
        // A set may be written in any order.
        (is_list && written->items.size() != before->items.size()))
        return file.set(path, after);

    const auto step_of = [&](const Json& whole, std::size_t index) {
        return is_list ? std::to_string(index) : whole.items[index].key;
    };
    Result<> done;
    for (std::size_t index = before->items.size(); done && index-- > 0;)
        if (const std::string step = step_of(*before, index); json_item(after, step) == nullptr)
            done = file.remove(one_further(path, step));
    for (std::size_t index = 0; done && index < after.items.size(); ++index) {
        const std::string step = step_of(after, index);
        done = write_change(file, one_further(path, step), json_item(*before, step),
                            after.items[index]);
    }
    return done;
}

}  // namespace

Comparison::Comparison(const JsonEditor* file,
                       std::function<std::optional<std::string>(Entity)> name_entity)
    : file_(file), name_entity_(std::move(name_entity)) {}

Json Comparison::to_text_form(AnyRef value) const {
    if (!name_entity_) return write_json(value);
    const auto write = [&](const void* reference) -> Json {
        const Entity entity = *static_cast<const Entity*>(reference);
        if (!entity) return {};
        const std::optional<std::string> id = name_entity_(entity);
        return id ? Json{Json::Kind::string, *id}
                  : Json{Json::Kind::null, std::string(unknown_entity)};
    };
    return write_json(value, {.type = &type_of<Entity>(), .write = write});
}

void Comparison::add(const TypeInfo& type, const Versions& versions, const JsonPath& path,
                     const std::string& label) {
    const auto text_of = [&](AnyRef value) {
        return value.type != nullptr ? std::optional(to_text_form(value)) : std::nullopt;
    };
    const std::optional<Json> in_file = text_of(versions.in_file.ref());
    const std::optional<Json> edited = text_of(versions.edited.ref());
    const std::optional<Json> live = text_of(versions.live);

    if (!in_file) {
        const Json defaults = to_text_form(Any(type).ref());
        if (edited) add_row({path, label, {}, without_defaults(type, defaults, *edited), true});
        if (live && !(edited && same_json(*edited, *live)))
            add_row({path, label, {}, without_defaults(type, defaults, *live)});
        return;
    }
    if (edited) compare(type, {*in_file, *edited, live ? *live : *edited}, path, label);
    if (!edited || !live) add_row({path, label, in_file, {}, !edited});
}

void Comparison::compare(const TypeInfo& type, Three values, const JsonPath& path,
                         const std::string& label) {
    const auto [in_file, edited, live] = values;
    const std::size_t count = in_file.items.size();
    const bool is_struct = has_named_fields(type);
    // A list that the file leaves out, or whose length has changed, is one row.
    const bool is_table = !is_struct && type.kind == TypeKind::list && !type.is_map &&
                          has_named_fields(*type.element) && file_ != nullptr &&
                          file_->find(path) != nullptr && edited.items.size() == count &&
                          live.items.size() == count;
    if (is_struct || is_table) {
        for (std::size_t index = 0; index < count; ++index) {
            const std::string step = is_struct ? type.fields[index].name : std::to_string(index);
            compare(is_struct ? *type.fields[index].type : *type.element,
                    {in_file.items[index], edited.items[index], live.items[index]},
                    one_further(path, step), joined(label, step));
        }
        return;
    }
    if (!same_json(edited, in_file)) add_row({path, label, in_file, edited, true});
    if (!same_json(live, in_file) && !same_json(live, edited))
        add_row({path, label, in_file, live});
}

void Comparison::add_row(Difference row) {
    row.chosen = row.edited;
    if (!row.after || !has_unknown_entity(*row.after)) rows_.push_back(std::move(row));
}

std::vector<Difference> Comparison::take_rows() {
    std::ranges::stable_partition(rows_, &Difference::edited);
    return std::move(rows_);
}

Result<> write_differences(JsonEditor& file, std::span<const Difference> rows) {
    for (const Difference& row : rows) {
        if (!row.chosen) continue;
        const Json* const before = row.before ? &*row.before : nullptr;
        Result<> done =
            row.after ? write_change(file, row.path, before, *row.after) : file.remove(row.path);
        if (!done) return done;
    }
    return {};
}

}  // namespace loam::detail
