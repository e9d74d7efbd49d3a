// The commands that a game's build runs. Every such build waits for them, so they come in a program
// that needs neither the renderer nor SDL.

#include "asset_commands.hpp"
#include "icon.hpp"
#include "output.hpp"
#include "portability_check.hpp"

#include <vector>

int main(int argc, char** argv) {
    using namespace loam::tool;
    static constexpr const char* usage =
        "usage: loam-prepare assets DIR OUT.hpp [--check-shaders]\n"
        "       loam-prepare pack DIR OUT.pack [DATA...]\n"
        "       loam-prepare portability SOURCE... [INCLUDE_DIR...]\n"
        "       loam-prepare icon OUT.ico [PICTURE]\n"
        "The part of `loam` that a game's build runs.\n";
    const std::vector<std::string> words(argv + 1, argv + argc);
    const bool check_shaders = words.size() == 4 && words[3] == "--check-shaders";

    loam::Result<> done;
    if (words.size() == 1 && words[0] == "--help")
        done = show(usage);
    else if ((words.size() == 3 || check_shaders) && words[0] == "assets")
        done = perform(WriteHandles{words[1], words[2], check_shaders});
    else if (words.size() >= 3 && words[0] == "pack")
        done = perform(PackAssets{words[1], words[2], {words.begin() + 3, words.end()}});
    else if (!words.empty() && words[0] == "portability")
        done = perform(CheckPortability{{words.begin() + 1, words.end()}});
    else if ((words.size() == 2 || words.size() == 3) && words[0] == "icon")
        done = perform(WriteIcon{words[1], words.size() == 3 ? words[2] : ""});
    else
        return refuse({"expected assets, pack, portability or icon; see loam-prepare --help"}, 2);
    return done ? 0 : refuse(done.error(), 1);
}
