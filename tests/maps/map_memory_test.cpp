// Maps that pass a limit, or whose memory cannot be had, under a cap on the memory.

#include "map_folder.hpp"
#include "support/programs.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/tiles/map_scene.hpp>

#include <boost/beast/core/detail/base64.hpp>
#include <zlib.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace loam::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// 2048x2048 cells in zlib and base64, with a tile in one of every `step`.
[[maybe_unused]] std::string huge_layer(std::size_t step) {
    namespace base64 = boost::beast::detail::base64;
    std::vector<std::uint32_t> gids(std::size_t{2048} * 2048);
    for (std::size_t cell = 0; cell < gids.size(); cell += step) gids[cell] = 1;
    std::vector<Bytef> stream(std::size_t{1} << 20);
    auto size = static_cast<uLongf>(stream.size());
    compress(stream.data(), &size, reinterpret_cast<const Bytef*>(gids.data()),
             static_cast<uLong>(gids.size() * 4));
    std::string text(base64::encoded_size(size), ' ');
    base64::encode(text.data(), stream.data(), size);
    return text;
}

std::string repeated(std::string_view item, int count, std::string_view between = ",") {
    std::string text(item);
    for (int more = 1; more < count; ++more) text.append(between).append(item);
    return text;
}

std::string huge_tmx(int layers, std::string_view data) {
    const std::string layer = format_text(
        R"(<layer name="a"><data encoding="base64" compression="zlib">{}</data></layer>)", data);
    return tmx(
        repeated(layer, layers, "\n"),
        R"(orientation="orthogonal" width="2048" height="2048" tilewidth="1" tileheight="1")");
}

std::string huge_tmj(int layers, std::string_view data) {
    const std::string layer = format_text(
        R"({{"type": "tilelayer", "encoding": "base64", "compression": "zlib", "data": {}}})",
        data);
    return format_text(R"({{"type": "map", "width": 2048, "height": 2048, "tilewidth": 1,
        "tileheight": 1, "tilesets": [{{"firstgid": 1, "tilewidth": 1, "tileheight": 1,
        "image": "land.png", "imagewidth": 1, "imageheight": 1}}], "layers": [{}]}})",
                       repeated(layer, layers));
}

/// With a tile in each page of 256x256 cells.
std::string huge_ldtk(int layers) {
    std::string tiles;
    for (int page = 0; page < 64; ++page)
        tiles += format_text(R"({}{{"px": [{}, {}], "src": [0, 0]}})", page > 0 ? "," : "",
                             page % 8 * 256, page / 8 * 256);
    const std::string layer = format_text(R"({{"__type": "Tiles", "__gridSize": 1, "__cWid": 2048,
        "__cHei": 2048, "__tilesetDefUid": 1, "gridTiles": [{}]}})",
                                          tiles);
    return format_text(R"({{"jsonVersion": "1.5.3", "defs": {{"tilesets": [{{"uid": 1,
        "tileGridSize": 1, "pxWid": 1, "pxHei": 1}}]}}, "levels": [{{"identifier": "a",
        "pxWid": 2048, "pxHei": 2048, "layerInstances": [{}]}}]}})",
                       repeated(layer, layers));
}

using MapMemory = MapFolder;

TEST_F(MapMemory, AllCellsAreCountedBeforeAnyIsDecoded) {
    const auto over_the_limit = HasSubstr("the limit is 268435456");
    EXPECT_THAT(error_of(read(huge_tmx(65, "broken"))), over_the_limit);
    EXPECT_THAT(error_of(read(huge_tmj(65, R"("broken")"), "a.tmj")), over_the_limit);
    std::string project = huge_ldtk(65);
    project.replace(project.rfind("\"px\""), 4, "\"no\"");
    EXPECT_THAT(error_of(read(project, "a.ldtk")), over_the_limit);

    for (const char* const name : {"a.tmx", "b.tmx"}) folder.write(name, huge_tmx(33, "broken"));
    EXPECT_THAT(
        error_of(read(R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}]})", "a.world")),
        over_the_limit);
}

// A sanitizer needs more address space than these leave, and Windows has no such cap.
#if !defined(_WIN32) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
/// Runs the tool in a quarter of a gigabyte.
Outcome run_capped(Words words, const TemporaryFolder& folder) {
    words.insert(words.begin(), {"sh", "-c", R"(ulimit -v 250000 && exec "$0" "$@")", LOAM_TOOL});
    return run_program(words, {.folder = folder.path()});
}

TEST_F(MapMemory, TheToolRefusesByNameWhatDoesNotFitAndReadsWhatDoes) {
    const std::string full = huge_layer(256);
    std::string plain = huge_tmj(1, format_text("[{}]", repeated("1", 2048 * 2048)));
    const std::vector<std::pair<std::string, std::string>> maps{
        {"a.tmx", huge_tmx(64, full)},
        {"b.tmj", huge_tmj(64, '"' + full + '"')},
        {"c.ldtk", huge_ldtk(64)},
        {"d.tmj", std::move(plain)}};
    for (const auto& [name, text] : maps) {
        const std::string assets = name.substr(0, 1);
        const std::string path = format_text("{}/{}", assets, name);
        folder.write(path, text);
        for (const Words& words : {Words{"map", path, "out.png"}, Words{"inspect", path},
                                   Words{"assets", assets, "out.hpp"}}) {
            const Outcome outcome = run_capped(words, folder);
            EXPECT_EQ(outcome.exit_code, 1) << words[0];
            EXPECT_THAT(outcome.errors, AllOf(HasSubstr(name), HasSubstr("not enough memory")));
        }
    }
    folder.write("sparse.tmx", huge_tmx(16, huge_layer(std::size_t{1} << 21)));
    const Outcome sparse = run_capped({"inspect", "sparse.tmx"}, folder);
    EXPECT_EQ(sparse.exit_code, 0) << sparse.errors;
}

TEST_F(MapMemory, AGameRefusesAMapThatItCanLoadButNotSpawn) {
    folder.write("a.ldtk", huge_ldtk(8));
    const auto spawn_in_200_megabytes = [&] {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlim_t bytes = pages * sysconf(_SC_PAGESIZE) + (rlim_t{200} << 20);
        const rlimit cap{bytes, bytes};
        setrlimit(RLIMIT_AS, &cap);

        Assets assets(folder.path());
        World world;
        std::fputs(error_of(spawn_map(world, assets, Handle<MapAsset>::of("a.ldtk"))).c_str(),
                   stderr);
        std::_Exit(0);
    };
    EXPECT_EXIT(spawn_in_200_megabytes(), testing::ExitedWithCode(0), "^a.ldtk: not enough memory");
}
#endif

}  // namespace
}  // namespace loam::test
