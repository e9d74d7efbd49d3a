// The file in which a player's bindings are kept; docs/input.md shows one.

#include "control_names.hpp"

#include <loam/core/file.hpp>
#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/input/bindings.hpp>

#include <map>

namespace loam {
namespace {

constexpr int format_version = 1;

struct BindingsFile {
    int version = format_version;
    float dead_zone = Bindings::default_dead_zone;
    std::vector<std::map<std::string, std::vector<Control>>> players;
};

// The version comes first, because a newer file may hold anything.
Result<> check_version(const Json& json, std::string_view path) {
    const Json* stated = json.find("version");
    if (stated == nullptr)
        return fail(R"({}:{}: not a file of bindings; expected an object with "version": {})", path,
                    json.line, format_version);
    int version = 0;
    if (auto read = read_json(*stated, path, type_of<int>(), &version); !read) return read;
    if (version != format_version)
        return fail("{}:{}: found version {}; this game reads version {}", path, stated->line,
                    version, format_version);
    return {};
}

Result<BindingsFile> read_file(const Json& json, std::string_view path) {
    if (auto checked = check_version(json, path); !checked) return fail(checked.error());

    // Unlike Control's own text form, this can suggest the name that was meant.
    const JsonOverride controls{
        .type = &type_of<Control>(), .read = [](const Json& name, void* value) {
            return detail::parse_control(name.text).map(
                [value](Control control) { *static_cast<Control*>(value) = control; });
        }};
    BindingsFile file;
    if (auto read = read_json(json, path, type_of<BindingsFile>(), &file, controls); !read)
        return fail(read.error());
    if (file.dead_zone >= 0 && file.dead_zone <= Bindings::max_dead_zone) return file;
    return fail("{}:{}: found a dead zone of {}; expected 0 to {}", path,
                json.find("dead_zone")->line, file.dead_zone, Bindings::max_dead_zone);
}

Result<std::size_t> find_binding(std::span<const Binding> all, std::string_view name, int player) {
    std::vector<std::string> known;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].player != player) continue;
        known.push_back(all[index].name());
        if (known.back() == name) return index;
    }
    return fail("the game has no action '{:.60}'{}", name,
                suggest(name, std::vector<std::string_view>(known.begin(), known.end())));
}

}  // namespace

Result<> Bindings::save(std::string_view path) const {
    BindingsFile file{.dead_zone = dead_zone_};
    file.players.resize(players_);
    for (const Binding& binding : bindings_)
        file.players[binding.player][binding.name()] = binding.controls;
    return write_text(path, to_json(file));
}

Result<> Bindings::load(std::string_view path) {
    const Result<Json> json =
        read_text(path).and_then([&](const std::string& text) { return parse_json(text, path); });
    if (!json) return fail(json.error());
    const Result<BindingsFile> file = read_file(*json, path);
    if (!file) return fail(file.error());

    const Json* players = json->find("players");
    if (std::ssize(file->players) > players_)
        return fail("{}:{}: found {} players; the game has {}", path, players->line,
                    file->players.size(), players_);

    std::vector<Binding> loaded = defaults_;
    for (int player = 0; player < std::ssize(file->players); ++player) {
        for (const auto& [name, controls] : file->players[player]) {
            const Result<std::size_t> index = find_binding(loaded, name, player);
            if (!index)
                return fail("{}:{}: {}", path, players->items[player].find(name)->line,
                            index.error().message);
            loaded[*index].controls = controls;
        }
    }
    bindings_ = std::move(loaded);
    dead_zone_ = file->dead_zone;
    return {};
}

}  // namespace loam
