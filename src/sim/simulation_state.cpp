// A simulation's state as a whole: hashes, snapshots and saves.

#include <loam/core/archive.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {
namespace {

constexpr ArchiveFormat save_format{"save", 1};

std::uint64_t hash_of(const Any& value) {
    return value.type() != nullptr ? hash_value(value.ref()) : 0;
}

/// A save, read up to the state itself.
struct OpenSave {
    ArchiveReader reader;
    std::vector<std::string> arguments;
};

Result<OpenSave> open_save(std::span<const std::byte> bytes, std::string_view source,
                           std::string_view game) {
    Result<ArchiveReader> reader = ArchiveReader::open(bytes, save_format, source);
    if (!reader) return fail(reader.error());
    if (const std::string_view owner = reader->read_text(); owner != game)
        return fail("{}: this is a save of the game '{}'; expected one of '{}'", source, owner,
                    game);
    auto arguments = reader->read<std::vector<std::string>>();
    return reader->status(source).map(
        [&] { return OpenSave{std::move(*reader), std::move(arguments)}; });
}

}  // namespace

std::uint64_t Simulation::hash() const {
    const std::array parts{options_.seed,
                           tick_,
                           hash_value(AnyRef::to(scenes_.flow_)),
                           hash_of(scenes_.argument_),
                           hash_of(scenes_.next_argument_),
                           world().hash(),
                           schedule().hash()};
    return hash_bytes(std::as_bytes(std::span(parts)));
}

void Simulation::snapshot(Snapshot& into) const {
    into.seed_ = options_.seed;
    into.tick_ = tick_;
    into.scenes_ = scenes_;
    world().snapshot(into.world_);
    schedule().snapshot(into.schedule_);
}

Result<> Simulation::restore(const Snapshot& from) {
    require(!scenes_.in_tick_, "a tick cannot restore the state; do that between ticks");
    require(!from.scenes_.current().empty(),
            "this Snapshot is empty; fill it with snapshot() first");

    const bool same_scene = started() && from.scenes_.inheritance_ == scenes_.inheritance_;
    Result<std::unique_ptr<Scene>> other = same_scene ? nullptr : set_up(from.scenes_, from.seed_);
    if (!other) return fail(other.error());
    return take_over(from, std::move(*other),
                     [&](Scene& target) { return target.schedule().restore(from.schedule_); });
}

Result<> Simulation::take_over(const Snapshot& state, std::unique_ptr<Scene> other,
                               FunctionRef<Result<>(Scene&)> restore_systems) {
    Scene& target = other != nullptr ? *other : *scene_;
    target.world().restore(state.world_);
    // Systems in Stage::restore may look at it.
    spare_scenes_ = scenes_;
    scenes_ = state.scenes_;
    if (Result<> restored = restore_systems(target); !restored) {
        scenes_ = spare_scenes_;
        return restored;
    }

    if (other != nullptr) scene_ = std::move(other);
    options_.seed = state.seed_;
    tick_ = state.tick_;
    cues_.forget_if_far_from(tick_);
    ++cuts_;
    return {};
}

Bytes Simulation::save(const std::vector<std::string>& arguments) const {
    ArchiveWriter writer;
    writer.write_text(options_.game);
    writer.write(arguments);
    writer.write(options_.seed);
    writer.write(tick_);
    writer.write_typed(scenes_.flow_);
    writer.write_any(scenes_.argument_.ref());
    writer.write_any(scenes_.next_argument_.ref());
    scenes_.inheritance_->write(writer);
    world().write(writer);
    schedule().write(writer);
    return writer.finish(save_format);
}

Result<std::vector<std::string>> Simulation::arguments_in(std::span<const std::byte> save,
                                                          std::string_view source,
                                                          std::string_view game) {
    return open_save(save, source, game).map([](const OpenSave& opened) {
        return opened.arguments;
    });
}

Result<> Simulation::load(std::span<const std::byte> bytes, std::string_view source) {
    require(!scenes_.in_tick_, "a tick cannot load a save; do that between ticks");
    Result<OpenSave> opened = open_save(bytes, source, options_.game);
    if (!opened) return fail(opened.error());
    ArchiveReader& reader = opened->reader;

    std::vector<const TypeInfo*> argument_types;
    argument_types.reserve(options_.scenes.size());
    for (const SceneDefinition& definition : options_.scenes)
        argument_types.push_back(definition.argument_type);
    reader.prefer(argument_types);

    Snapshot state;
    state.seed_ = reader.read<std::uint64_t>();
    state.tick_ = reader.read<std::uint64_t>();
    reader.read_typed(state.scenes_.flow_);
    state.scenes_.argument_ = reader.read_any();
    state.scenes_.next_argument_ = reader.read_any();
    if (started()) reader.prefer({world().types().begin(), world().types().end()});
    auto inheritance = std::make_shared<WorldSnapshot>();
    inheritance->read(reader);
    state.scenes_.inheritance_ = inheritance;
    state.world_.read(reader);
    if (!reader.ok()) return reader.status(source);

    const auto restore_systems = [&](Scene& made) -> Result<> {
        const World& loaded = made.world();
        if (loaded.find_resource<Time>() == nullptr || loaded.find_resource<Input>() == nullptr ||
            loaded.find_resource<detail::UnscaledInput>() == nullptr)
            return fail("the save has no clock or no input");
        return made.schedule().read(reader).and_then([&] { return reader.status("systems"); });
    };
    const Result<> outcome =
        set_up(state.scenes_, state.seed_).and_then([&](std::unique_ptr<Scene> made) {
            state.world_.add_resources_new_since_file(made->world());
            return take_over(state, std::move(made), restore_systems);
        });
    if (!outcome) return fail("{}: {}", source, outcome.error().message);
    cues_.forget();
    return {};
}

}  // namespace loam
