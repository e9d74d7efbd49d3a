// The file in which a player's bindings are kept; docs/input.md shows one.

#include "control_names.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/core/versioned_json.hpp>
#include <loam/input/bindings.hpp>

#include <map>

namespace loam {
namespace {

constexpr int format_version = 1;

struct BindingsFile {
    float dead_zone = Bindings::default_dead_zone;
    std::vector<std::map<std::string, std::vector<Control>>> players;
};

Result<BindingsFile> read_file(Json& json, std::string_view path) {
    if (auto version = take_version(json, path, format_version); !version)
        return fail(version.error());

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
    return write_text(path, to_versioned_json(file, format_version));
}

Result<> Bindings::load(std::string_view path) {
    Result<Json> json =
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
