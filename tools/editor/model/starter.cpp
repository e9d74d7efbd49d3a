#include "starter.hpp"

#include "key_edits.hpp"
#include "paths.hpp"

#include <loam/core/text.hpp>
#include <loam/floors/project.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <array>

namespace loam::editor {
namespace {

constexpr std::string_view starter_manifest = R"(name        Untitled
view        iso                # iso | topdown
rooms       rooms
catalog     catalog/entities.txt
startdepth  1
danger      3.0 2.2 0.10       # base, linear, quadratic
density     0.03 1.2           # growth a floor, cap
loot        2 4 3              # base, floors for one more item, floors a tier
sight       0.035 0.60         # shrink a floor, minimum
xp          0.15
themes      1 5                # first floor of each theme
)";

constexpr std::string_view starter_catalog =
    R"(# Each entity starts with its id. Keys that the engine does not know are the game's.
# Those here are for loam-play, which plays a project that names no game of its own.

id         slime
kind       monster
danger     0.25
group      2
sprite     slime
behaviour  chaser    # or swarm, leaper, bomber, charger, shooter, turret, summoner
health     20
damage     6
blood      38b764

id         gem
kind       item
sprite     gem
behaviour  healing   # or boost, armour, rifle, shotgun, blade
health     30

id         chest
kind       prop
solid      yes
sprite     chest

id         scout
kind       other
sprite     scout
behaviour  hero      # up to four
health     150
)";

constexpr std::string_view starter_hall = R"(name    Hall
mark    C chest
grid
######+######
#C.........C#
#..m.....m..#
#...#...#...#
+.....i.....+
#...#...#...#
#..m.....m..#
#...........#
######+######
)";

constexpr std::string_view starter_pool = R"(name    Pool
grid
  ###+###
###.....###
#..m...m..#
#...~~~...#
+...~~~..i#
#...~~~...#
#..m...m..#
###.....###
  ###+###
)";

/// A sprite's letters are its outline, and its dark, middle, light and brightest colour.
constexpr std::string_view shade_letters = "#-o+*";

constexpr std::string_view slime_picture = R"(
     ######
   ##++++oo##
  #+**+oooooo#
 #++*+oooooooo#
 #++oo#oooo#oo#
#+oooo#oooo#oo-#
#ooooooooooooo-#
#ooooooo##ooo--#
#-ooooooooooo--#
 #------------#
  ############)";

constexpr std::string_view gem_picture = R"(
     ######
    #**++oo#
   #*++++ooo#
   #+oooo---#
    #+ooo--#
     #+o--#
      #o-#
       ##)";

constexpr std::string_view chest_picture = R"(
  ############
 #++*++++++*+o#
#+oo*oooooo*oo-#
#ooo*oooooo*oo-#
#######**#######
#+oo*o#**#o*oo-#
#ooo*oo##oo*oo-#
#ooo*oooooo*oo-#
#---*------*---#
################)";

constexpr std::string_view scout_picture = R"(
     ######
    #++oooo#
   #+ooooooo#
   #+o******#
   #oo**#**##
   #oo******#
    #-o****#
   #+oo----o#
  #*#oooooo#*#
   ##ooooo-##
    #--##--#
    ###  ###)";

/// 16x16, with the picture standing near its bottom.
Result<std::string> sprite_of(std::string_view picture, std::array<std::uint32_t, 4> shades) {
    Image image({16, 16});
    const std::vector<std::string_view> rows = split_lines(picture);
    const int top = image.size().y - 2 - static_cast<int>(rows.size());
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            if (const std::size_t shade = shade_letters.find(rows[y][x]);
                shade != std::string_view::npos)
                image[{x, top + y}] = rgb(shade == 0 ? 0x1a1c2c : shades.at(shade - 1));
    return encode_png(image).map([](const Bytes& bytes) {
        return std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    });
}

Result<std::string> manifest_for(std::string name, ViewKind view) {
    std::erase_if(name, [](unsigned char byte) { return byte < ' ' || byte == '#'; });
    TextFile text(starter_manifest);
    return set_key(text, {}, "name", name)
        .and_then([&] {
            return set_key(text, {}, "view", view == ViewKind::isometric ? "iso" : "topdown");
        })
        .map([&] { return text.bytes(); });
}

}  // namespace

Result<> create_project(std::string_view folder, ViewKind view) {
    if (trim(folder).empty()) return fail("a new project needs a folder");
    // The manifest is the last, so that a failure leaves nothing that looks like a project.
    const std::array<std::pair<std::string_view, Result<std::string>>, 8> files{{
        {"rooms/hall.room", std::string(starter_hall)},
        {"rooms/pool.room", std::string(starter_pool)},
        {"catalog/entities.txt", std::string(starter_catalog)},
        {"sprites/slime.png", sprite_of(slime_picture, {0x257179, 0x38b764, 0xa7f070, 0xf4f4f4})},
        {"sprites/gem.png", sprite_of(gem_picture, {0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4})},
        {"sprites/chest.png", sprite_of(chest_picture, {0x5d3a30, 0x94583a, 0xc28250, 0xffcd75})},
        {"sprites/scout.png", sprite_of(scout_picture, {0x8a2f48, 0xd9534f, 0xef7d57, 0xffe0b8})},
        {manifest_name, manifest_for(last_name_of(absolute_path(folder)), view)},
    }};
    const Project project{.folder = std::string(folder)};
    if (file_exists(project.path_of(manifest_name))) return fail("{} is a project already", folder);
    for (const auto& [name, contents] : files) {
        if (!contents) return fail(contents.error());
        if (file_exists(project.path_of(name)))
            return fail("{}: a new project would replace it", project.path_of(name));
    }
    for (const auto& [name, contents] : files) {
        const std::string path = project.path_of(name);
        Result<> done = create_folder(parent_of(path));
        if (done) done = write_text(path, *contents);
        if (!done) return done;
    }
    return {};
}

}  // namespace loam::editor
