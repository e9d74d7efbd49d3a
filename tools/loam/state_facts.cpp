#include "state_facts.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::tool {

struct SaveFacts {
    std::string kind = "save";
    std::uint32_t version = 0;
    std::string game;
    std::vector<std::string> arguments;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    std::string scene;
    int game_version = 1;
    std::string hash;
    std::uint64_t entities = 0;
    std::vector<std::string> types;
    SaveKind holds = SaveKind::whole;
};

struct CommandCount {
    std::string type;
    std::uint64_t count = 0;
};

struct ModuleRules {
    std::string name;
    int rules = 1;
};

struct ReplayFacts {
    std::string kind = "replay";
    std::uint32_t version = 0;
    std::string game;
    std::vector<std::string> arguments;
    std::uint64_t seed = 0;
    std::uint64_t ticks = 0;
    double seconds = 0;
    bool from_save = false;
    std::uint64_t loads = 0;
    std::uint64_t checkpoints = 0;
    std::string hash;
    int rules = 1;
    std::vector<ModuleRules> modules{};
    std::vector<CommandCount> commands{};
    std::vector<std::string> files{};
};

namespace {

Json save_facts(const SaveSummary& save, std::uint32_t version) {
    const SaveFacts facts{.version = version,
                          .game = save.game,
                          .arguments = save.arguments,
                          .seed = save.seed,
                          .tick = save.tick,
                          .scene = save.scene,
                          .game_version = save.version,
                          .hash = format_text("{:016x}", save.hash),
                          .entities = save.entities,
                          .types = save.types,
                          .holds = save.kind};
    return write_json(AnyRef::to(facts));
}

Json replay_facts(const Replay::Summary& replay, std::uint32_t version) {
    const Replay::Header& header = replay.header;
    ReplayFacts facts{.version = version,
                      .game = header.game,
                      .arguments = header.arguments,
                      .seed = header.seed,
                      .ticks = replay.ticks,
                      .seconds = static_cast<double>(replay.ticks) / ticks_per_second,
                      .from_save = !header.save.empty(),
                      .loads = replay.loads,
                      .checkpoints = replay.checkpoints,
                      .hash =
                          replay.final_hash ? format_text("{:016x}", *replay.final_hash) : "none",
                      .rules = header.rules.game};
    for (const auto& [name, rules] : header.rules.modules) facts.modules.push_back({name, rules});
    for (const auto& [type, count] : replay.commands) facts.commands.push_back({type, count});
    for (const SimulatedFile& file : header.files) facts.files.push_back(file.path);
    return write_json(AnyRef::to(facts));
}

}  // namespace

bool is_save_or_replay(const Bytes& file) {
    return ArchiveReader::format_of(file).has_value();
}

Result<Json> inspect_save_or_replay(const Bytes& file, std::string_view path) {
    const ArchiveFormat format = ArchiveReader::format_of(file).value();
    if (format.kind == "replay")
        return Replay::summary_of(file, path).map([&](const Replay::Summary& replay) {
            return replay_facts(replay, format.version);
        });
    return summary_of_save(file, path).map([&](const SaveSummary& save) {
        return save_facts(save, format.version);
    });
}

}  // namespace loam::tool
