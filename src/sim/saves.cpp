// A simulation's state as a file. docs/formats.md has the layout.

#include "patch/baseline_format.hpp"
#include "patch/capture.hpp"
#include "patch/loader.hpp"
#include "patch/renames.hpp"

#include <loam/core/archive.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr ArchiveFormat save_format{"save", 2};

/// A save, read up to the state itself.
struct OpenSave {
    ArchiveReader reader;
    SaveSummary summary;
};

/// Has none of a stored struct's fields, so reading into it skips them.
struct Unread {};

Result<OpenSave> open_save(std::span<const std::byte> bytes, std::string_view source,
                           std::optional<std::string_view> game, bool live = false) {
    Result<ArchiveReader> reader = ArchiveReader::open(bytes, save_format, source);
    if (!reader) return fail(reader.error());
    SaveSummary summary;
    reader->read_typed(summary);
    const bool may_be_retitled = live && summary.build.live;
    if (reader->ok() && game && summary.game != game && !may_be_retitled)
        return fail("{}: this is a save of the game '{}'; expected one of '{}'", source,
                    summary.game, *game);
    return reader->status(source).map(
        [&] { return OpenSave{std::move(*reader), std::move(summary)}; });
}

}  // namespace

Result<SaveSummary> summary_of_save(std::span<const std::byte> save, std::string_view source,
                                    std::optional<std::string_view> game) {
    return open_save(save, source, game).map([](const OpenSave& opened) { return opened.summary; });
}

Result<> read_saved_world(std::span<const std::byte> save, std::string_view source, World& world) {
    Result<OpenSave> opened = open_save(save, source, {});
    if (!opened) return fail(opened.error());
    ArchiveReader& reader = opened->reader;
    Unread flow;
    reader.read_typed(flow);
    std::ignore = reader.read_any();  // The scene's argument,
    std::ignore = reader.read_any();  // and that of the next.
    WorldSnapshot inheritance;
    inheritance.read(reader);
    if (opened->summary.kind == SaveKind::progress)
        return reader.status(source).map([&] { world.restore(inheritance); });
    WorldSnapshot state;
    state.read(reader);
    return reader.status(source).map([&] { world.restore(state); });
}

Result<Bytes> Simulation::save(const std::vector<std::string>& arguments, SaveKind kind,
                               const SaveMetadata& metadata) const {
    SaveSummary summary = summarize(arguments);
    summary.metadata = metadata;
    return kind == SaveKind::progress ? save_progress(std::move(summary), save_format)
                                      : write_save(summary);
}

Result<Bytes> Simulation::save_exactly(const std::vector<std::string>& arguments) const {
    SaveSummary summary = summarize(arguments);
    summary.build.exact = true;
    return write_save(summary);
}

SaveSummary Simulation::summarize(const std::vector<std::string>& arguments) const {
    SaveSummary summary{options_.game,
                        arguments,
                        options_.seed,
                        tick_,
                        std::string(scenes_.current()),
                        hash(),
                        world().entity_count()};
    for (const TypeInfo* type : world().types()) summary.types.push_back(type->name);
    std::ranges::sort(summary.types);
    summary.notes = scene().save_notes_;
    summary.version = options_.version;
    summary.build = {.live = live_,
                     .started = scenes_.baseline_->started,
                     .bulk_hashes = detail::bulk_hashes_of(*scenes_.baseline_),
                     .needs = detail::needs_of(scene())};
    if (!live_) return summary;
    summary.build.types = detail::listed_type_names();
    for (const SceneDefinition& scene : options_.scenes) summary.build.scenes.push_back(scene.name);
    return summary;
}

Result<Bytes> Simulation::write_save(const SaveSummary& summary) const {
    ArchiveWriter writer;
    writer.write_typed(summary);
    writer.write_typed(scenes_.flow_);
    writer.write_any(scenes_.argument_.ref());
    writer.write_any(scenes_.next_argument_.ref());
    scenes_.inheritance_->write(writer);
    world().write(writer);
    detail::write_baseline(writer, scene(), *scenes_.baseline_, live_, assets_.folder);
    schedule().write(writer);
    if (const TypeInfo* const type = writer.unloadable_type())
        return fail("{} cannot be saved, since loading it needs a default constructor; give it one",
                    type->name);
    return writer.finish(save_format);
}

Result<> Simulation::load(std::span<const std::byte> bytes, std::string_view source) {
    require(!scenes_.in_tick_, "a tick cannot load a save; do that between ticks");
    Result<OpenSave> opened = open_save(bytes, source, options_.game, live_);
    if (!opened) return fail(opened.error());
    if (opened->summary.version > options_.version && !opened->summary.build.live)
        return fail(
            "{}: this save is from version {} of the game, which is newer than this one, {}",
            source, opened->summary.version, options_.version);
    ArchiveReader& reader = opened->reader;
    Loader loader(*this, reader, opened->summary);

    std::vector<const TypeInfo*> argument_types;
    argument_types.reserve(options_.scenes.size());
    for (const SceneDefinition& definition : options_.scenes)
        argument_types.push_back(definition.argument_type);
    reader.prefer(argument_types);

    Snapshot state;
    state.seed_ = opened->summary.seed;
    state.tick_ = opened->summary.tick;
    reader.read_typed(state.scenes_.flow_);
    state.scenes_.argument_ = reader.read_any();
    state.scenes_.next_argument_ = reader.read_any();
    if (started()) reader.prefer({world().types().begin(), world().types().end()});
    auto inheritance = std::make_shared<WorldSnapshot>();
    inheritance->read(reader);
    state.scenes_.inheritance_ = inheritance;
    const bool whole = opened->summary.kind == SaveKind::whole;
    if (whole) state.world_.read(reader);
    if (!reader.ok()) return reader.status(source);

    if (const Result<> outcome = loader.load(state); !outcome)
        return fail("{}: {}", source, outcome.error().message);
    loader.report().log(source);
    for (const std::string& type : reader.dropped_types())
        log_warning("{}: what it holds of {} is dropped, as the game has no such type; if that was "
                    "renamed, say so in describe_past",
                    source, type);
    for (const std::string& misfit : reader.misfits())
        log_warning("{}: {}, so it starts anew", source, misfit);
    cues_.forget();
    if (whole) cues_.begin_batch();  // A scene that has just started is heard.
    ++cuts_;
    return {};
}

}  // namespace loam
