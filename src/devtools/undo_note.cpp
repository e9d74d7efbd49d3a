// How the undo history passes to another build. Each value is a small archive, which is read by the
// names of its fields, so it follows changes to its type as a save does.

#include "undo_history.hpp"

#include <loam/core/archive.hpp>
#include <loam/core/json.hpp>

namespace loam::detail {
namespace {

constexpr ArchiveFormat undo_format{"undo", 1};
using PackedValue = std::vector<std::uint8_t>;

PackedValue pack_value(FunctionRef<void(ArchiveWriter&)> write) {
    ArchiveWriter writer;
    write(writer);
    const Bytes bytes = writer.finish(undo_format);
    const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return {first, first + bytes.size()};
}

bool unpack_value(const PackedValue& packed, FunctionRef<void(ArchiveReader&)> read) {
    Result<ArchiveReader> reader =
        ArchiveReader::open(std::as_bytes(std::span(packed)), undo_format, "the undo history");
    if (reader) read(*reader);
    return reader && reader->ok();
}

/// For a component or a command, whose type can be found by its name.
PackedValue pack_whole(const Any& value) {
    return pack_value([&](ArchiveWriter& writer) { writer.write_any(value.ref()); });
}

Any unpack_whole(const PackedValue& packed, const World& world) {
    Any value;
    const auto read = [&](ArchiveReader& reader) {
        reader.prefer({world.types().begin(), world.types().end()});
        value = reader.read_any();
    };
    return unpack_value(packed, read) ? value : Any();
}

PackedValue pack_part(const Any& value) {
    return pack_value([&](ArchiveWriter& writer) {
        writer.write_type(*value.type());
        writer.write_values(*value.type(), value.value(), 1);
    });
}

/// It reads into a copy of `model`. Empty if that is, or if the value does not fit.
Any unpack_part(const PackedValue& packed, AnyRef model) {
    if (model.type == nullptr) return {};
    Any value(model);
    const auto read = [&](ArchiveReader& reader) {
        if (const TypeInfo* const written = reader.read_stored_type())
            reader.read_values(*written, *model.type, value.value(), 1);
    };
    return unpack_value(packed, read) ? value : Any();
}

/// With no type, the value is a command.
struct NotedValue {
    Entity entity{};
    std::string type{};
    std::string path{};
    PackedValue value{};
};

struct NotedEntity {
    Entity entity{};
    std::vector<PackedValue> components{};
};

struct NotedStep {
    std::string label{};
    std::uint64_t tick = 0;
    std::vector<NotedEntity> destroyed{};
    std::vector<NotedValue> reversals{};
    std::vector<NotedValue> edits{};
};

}  // namespace

struct UndoHistory::Note {
    std::vector<NotedStep> done{};
    std::vector<NotedStep> undone{};
    std::vector<Revival> revivals{};

    static NotedStep write(const Step& step) {
        NotedStep noted{step.label, step.tick};
        for (const PastEntity& past : step.destroyed) {
            NotedEntity& entity = noted.destroyed.emplace_back(NotedEntity{past.entity});
            for (const Any& component : past.components)
                entity.components.push_back(pack_whole(component));
        }
        for (const auto& reversal : step.reversals) {
            if (const auto* const past = std::get_if<PastField>(&reversal))
                noted.reversals.push_back(
                    {past->entity, past->type->name, past->path, pack_part(past->value)});
            else
                noted.reversals.push_back({.value = pack_whole(std::get<Any>(reversal))});
        }
        for (const Edit& edit : step.edits)
            noted.edits.push_back({edit.entity, {}, edit.field, pack_whole(edit.command)});
        return noted;
    }

    static std::optional<PastField> read_field(const NotedValue& noted, const World& world) {
        const TypeInfo* const type = find_type(noted.type, world.types()).value_or(nullptr);
        if (type == nullptr) return std::nullopt;
        const Any usual = type->has_default() ? Any(*type) : Any();
        const AnyRef present = find_field(value_in(world, noted.entity, noted.type), noted.path);
        Any value = unpack_part(
            noted.value, present.type != nullptr ? present : find_field(usual.ref(), noted.path));
        if (value.type() == nullptr) return std::nullopt;
        return PastField{noted.entity, type, noted.path, std::move(value)};
    }

    static std::optional<Step> read(const NotedStep& noted, const World& world) {
        Step step{.label = noted.label, .tick = noted.tick};
        for (const NotedEntity& entity : noted.destroyed) {
            PastEntity& past = step.destroyed.emplace_back(PastEntity{entity.entity, {}});
            for (const PackedValue& packed : entity.components)
                if (Any component = unpack_whole(packed, world); component.type() != nullptr)
                    past.components.push_back(std::move(component));
        }
        for (const NotedValue& reversal : noted.reversals) {
            if (reversal.type.empty())
                step.reversals.emplace_back(unpack_whole(reversal.value, world));
            else if (std::optional<PastField> past = read_field(reversal, world))
                step.reversals.emplace_back(std::move(*past));
            else
                return std::nullopt;
        }
        for (const NotedValue& edit : noted.edits)
            step.edits.push_back({edit.entity, edit.path, unpack_whole(edit.value, world)});
        // As is a spawn that still waited for its tick.
        if (step.reversals.empty() && step.destroyed.empty()) return std::nullopt;
        return step;
    }
};

std::string UndoHistory::to_note() const {
    Note note{.revivals = revivals_};
    for (const Step& step : done_) note.done.push_back(Note::write(step));
    for (const Step& step : undone_) note.undone.push_back(Note::write(step));
    return to_json(note);
}

void UndoHistory::read_note(std::string_view text) {
    clear();
    Result<Note> note = from_json<Note>(text, "the undo history");
    if (!note) return;
    const auto read = [&](const std::vector<NotedStep>& noted, std::vector<Step>& steps) {
        for (const NotedStep& each : noted)
            if (std::optional<Step> step = Note::read(each, world()))
                steps.push_back(std::move(*step));
    };
    read(note->done, done_);
    read(note->undone, undone_);
    revivals_ = std::move(note->revivals);
    // The run may go on from an earlier tick, as after a crash.
    if (app_.loop() == nullptr) after_seek();
    drop_future();
}

}  // namespace loam::detail
