#include "parsers.hpp"

#include "app/garden.hpp"
#include "puzzle/collection.hpp"
#include "support/archives.hpp"
#include "support/files.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/compress.hpp>
#include <loam/core/pack.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/floors/check.hpp>
#include <loam/floors/floor.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/input/bindings.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/detail/png_chunks.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>
#include <loam/media/sound.hpp>
#include <loam/sand/sand_level.hpp>
#include <loam/sim/replay.hpp>
#include <loam/tiles/map_file.hpp>
#include <loam/ui/skin.hpp>

namespace loam::fuzz {
namespace {

constexpr auto forget = [](const auto& /*value*/) {};

Result<std::string> text_of(Data data) {
    return decode_text(data, "input");
}

/// For a parser of the form `parse(text, source)`.
template <auto Parse>
Result<> text_format(Data data) {
    return text_of(data).and_then(
        [](const std::string& text) { return Parse(text, "input").map(forget); });
}

std::string as_file(std::string_view name, Data data) {
    static const test::TemporaryFolder folder;
    return folder.write(name, {reinterpret_cast<const char*>(data.data()), data.size()});
}

/// The input stands in for one file of a sound project, which is then checked and generated.
Result<> project_with(const std::string& file, Data data) {
    const Result<std::string> text = text_of(data);
    if (!text) return fail(text.error());
    static const test::TemporaryFolder folder;
    [[maybe_unused]] static const std::string listed_only = folder.write("sprites/dot.png", "");
    Drafts drafts{{folder / "project.txt", "name caves\nmap 24 24\n"},
                  {folder / "catalog/entities.txt", "id rat\nkind monster\nsprite dot\ndanger 1\n"},
                  {folder / "rooms/a.room", "name a\ngrid\n##+##\n+m.i+\n#...#\n##+##\n"}};
    drafts[folder / file] = *text;
    Findings findings;
    const Project project = read_project(folder.path(), findings, drafts);
    if (findings.empty()) findings = check_project(project);
    if (!findings.empty()) return fail("{}", findings.front().text());
    // A large map is only slow.
    if (project.manifest.map.x * project.manifest.map.y > 64 * 64) return {};
    return generate_floor(project, project.manifest.start_depth, 1).map(forget);
}

Result<> map_called(std::string_view name, Data data) {
    return read_map(as_file(name, data)).map(forget);
}

Image image_of_bytes(Data data) {
    constexpr int width = 8;
    Image image({width, static_cast<int>(data.size() / sizeof(Color) / width)});
    std::ranges::copy(data.first(image.pixels().size_bytes()),
                      std::as_writable_bytes(image.pixels()).begin());
    return image;
}

void step_a_little(Sand sand) {
    for (int tick = 0; tick < 3; ++tick) sand.step();
}

Result<> sand_level(Data data) {
    return sand_from_image(image_of_bytes(data), "input").map(step_a_little);
}

Result<> materials_file(Data data) {
    return text_of(data)
        .and_then([](const std::string& text) { return Materials::parse(text, "input"); })
        .map([](const Materials& materials) {
            Sand sand({.size = {16, 32}, .materials = materials});
            const int count = static_cast<int>(materials.all().size());
            for (int id = 0; id < count; ++id)
                sand.fill({{id % 16, id / 16 * 2}, {2, 2}}, static_cast<MaterialId>(id));
            step_a_little(std::move(sand));
        });
}

Result<> prefab(Data data) {
    register_type<Camera>();
    register_type<Sprite>();
    return text_of(data)
        .and_then([](const std::string& text) { return Prefab::parse(text, "input"); })
        .and_then([](const Prefab& parsed) {
            World world;
            parsed.spawn(world);
            return Prefab::parse(Prefab::of(world).to_json(), "copy").map(forget);
        });
}

Result<> sheet(Data data) {
    return decode_sheet(data, "input.json").map([](const Sheet& decoded) {
        for (const Sheet::Tag& tag : decoded.tags) std::ignore = clip_of(decoded, tag, {});
    });
}

// No fuzzer can guess a checksum, so the next four write the right one.

/// The input is a level's parts: two rows of pixels, the JSON of its comment up to a NUL, and then
/// its exact cells before compression.
Result<> sand_level_file(Data data) {
    constexpr std::size_t pixel_bytes = 16 * sizeof(Color);
    if (data.size() < pixel_bytes) return fail("it has too few pixels");
    const Image image = image_of_bytes(data.first(pixel_bytes));
    const Data rest = data.subspan(pixel_bytes);
    const std::string_view text(reinterpret_cast<const char*>(rest.data()), rest.size());
    const std::string_view record = text.substr(0, text.find('\0'));
    const Data cells = rest.subspan(std::min(record.size() + 1, rest.size()));

    const Bytes stream = compress_bytes(cells);
    BinaryWriter chunk;
    chunk.write(hash_bytes(stream, hash_bytes(std::as_bytes(image.pixels()), image.size().x)));
    chunk.write(static_cast<std::uint32_t>(cells.size()));
    chunk.write_raw(stream.data(), stream.size());

    Bytes png = encode_png(image).value();
    detail::add_png_chunk(png, "loCL", chunk.bytes());
    detail::add_png_comment(png, format_text("Loam sand level\n{}", record));
    // As the first file of a grid, so that what the comment says of the others counts.
    std::string path = as_file("level_0_0.png", png);
    return load_sand_level(path.replace(path.rfind("0_0"), 3, "{x}_{y}")).map(step_a_little);
}

Result<> pack(Data data) {
    constexpr std::size_t hash_at = 16;
    constexpr std::size_t table_at = 24;
    Bytes file(data.begin(), data.end());
    if (data.size() >= table_at) {
        const std::size_t size = BinaryReader(data.subspan(hash_at - 4)).read<std::uint32_t>();
        BinaryWriter hash;
        hash.write(hash_bytes(data.subspan(table_at, std::min(size, data.size() - table_at))));
        std::ranges::copy(hash.bytes(), file.begin() + hash_at);
    }
    const std::string path = as_file("input.pack", file);
    return list_pack(path).and_then([&](const std::vector<std::string>& names) -> Result<> {
        for (const std::string& name : names)
            if (const auto bytes = read_bytes(format_text("{}/{}", path, name)); !bytes)
                return fail(bytes.error());
        return {};
    });
}

Result<> load_save(const Bytes& file) {
    std::ignore = summary_of_save(file, "input");
    Simulation game({.game = "Garden", .scenes = {{"garden", garden::set_up}}});
    return game.load(file, "input").and_then([&] { return game.tick(); }).and_then([&] {
        return game.save().map(forget);
    });
}

/// The versions store systems differently.
Result<> save(Data data) {
    return load_save(test::archive_of("save", data, 2)).or_else([&](const Error& /*error*/) {
        return load_save(test::archive_of("save", data, 1));
    });
}

Result<> replay(Data data) {
    const Bytes file = test::archive_of("replay", data);
    std::ignore = Replay::summary_of(file, "input");
    return Replay::load(as_file("input.replay", file), "Garden").map([](const Replay& loaded) {
        InputFrame frame;
        for (std::uint64_t tick = 0; tick < std::min<std::uint64_t>(loaded.ticks(), 200); ++tick)
            loaded.play(tick, frame);
    });
}

Result<> console_line(Data data) {
    CommandRegistry registry;
    registry.add({"give count bus", "", [](int, std::optional<Bus>) {}});
    registry.add({"go x y speed", "", [](float, double, float) {}});
    registry.add({"paint color on", "", [](const std::string&, bool) {}});
    registry.add({"say words", "", [](const std::vector<std::string>&) {}});
    const std::string_view line(reinterpret_cast<const char*>(data.data()), data.size());
    std::ignore = registry.complete(line);
    return registry.parse(line).map(forget);
}

Result<> bindings(Data data) {
    const std::array<Action, 2> actions{garden::sow, Axis2{"walk", keys::wasd}};
    return Bindings(actions, 2).load(as_file("bindings.json", data));
}

constexpr auto all = std::to_array<Parser>({
    {"atlas", text_format<parse_atlas>},
    {"bindings", bindings},
    {"catalog", [](Data data) { return project_with("catalog/entities.txt", data); }},
    {"console", console_line},
    {"image", [](Data data) { return decode_image(data, "input").map(forget); }},
    {"input_frame", [](Data data) { return InputFrame::from_bytes(data).map(forget); }},
    {"ldtk", [](Data data) { return map_called("input.ldtk", data); }},
    {"manifest", [](Data data) { return project_with("project.txt", data); }},
    {"materials", materials_file},
    {"pack", pack},
    {"particles", text_format<parse_particle_effect>},
    {"prefab", prefab},
    {"replay", replay},
    {"room", [](Data data) { return project_with("rooms/a.room", data); }},
    {"sand_level", sand_level},
    {"sand_level_file", sand_level_file},
    {"save", save},
    {"sheet", sheet},
    {"skin", [](Data data) { return decode_skin(data, "input").map(forget); }},
    {"sokoban", text_format<sokoban::read_collection>},
    {"tile_set", text_format<parse_tile_set>},
    {"tmj", [](Data data) { return map_called("input.tmj", data); }},
    {"tmx", [](Data data) { return map_called("input.tmx", data); }},
    {"wav", [](Data data) { return decode_sound(data, "input").map(forget); }},
});

}  // namespace

std::span<const Parser> parsers() {
    return all;
}

}  // namespace loam::fuzz
