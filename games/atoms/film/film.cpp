// Plays the game with a script of keys and clicks, and writes the frames of the README's animation:
// the player bombs the house, and then holds the rewind key. make.sh turns them into a GIF.

#include "atoms.hpp"
#include "game/state.hpp"

#include <loam/app/app.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/media/png.hpp>

#include <cstdio>

namespace {

using namespace loam;

class Film {
public:
    Film(App& app, std::string folder) : app_(app), folder_(std::move(folder)) {}

    /// Lets that many frames of the animation pass, of four ticks each.
    void roll(int frames) {
        for (; frames > 0 && written_; --frames) {
            wait(4);
            written_ = app_.take_picture().and_then([&](const Image& picture) {
                return write_png(format_text("{}/{:03}.png", folder_, count_++), picture);
            });
        }
    }
    void wait(int ticks) {
        // It draws each tick, as a player's screen would, since particles move only then.
        for (; ticks > 0; --ticks) app_.frame(1.0001 / ticks_per_second);
    }
    void hold(Key key, bool down) { app_.handle(KeyChanged{key, down}); }
    void press(Key key) {
        hold(key, true);
        wait(1);
        hold(key, false);
        wait(1);
    }
    void throw_at(Vec2 offset) {
        const World& world = app_.simulation().world();
        Vec2 pointer{};
        for (const Transform& player : world.query<const Transform, With<atoms::Player>>())
            pointer = view_at(world, {window}, {}).world_to_window(player.position + offset);
        for (const bool down : {true, false}) {
            app_.handle(MouseButtonChanged{MouseButton::right, down, pointer});
            wait(1);
        }
    }
    [[nodiscard]] const Result<>& written() const { return written_; }

    static constexpr IVec2 window{960, 540};

private:
    App& app_;
    std::string folder_;
    int count_ = 0;
    Result<> written_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::println(stderr, "usage: atoms-film FOLDER");
        return 2;
    }
    atoms::CommandLine command_line;
    Game game = atoms::describe_game(command_line);
    game.window = {.size = Film::window, .offscreen = true};
    game.assets_folder = ATOMS_ASSETS;
    game.user_folder = argv[1];
    // An offscreen run keeps a history only if it has commands to run.
    App app(std::move(game), {"--seed=1", "--exec=echo"});
    if (!app.running()) return app.close();

    Film film(app, argv[1]);
    film.press(Key::e);
    film.wait(20);
    film.roll(5);
    film.throw_at({-100, -24});
    film.roll(47);
    film.hold(Key::r, true);
    film.roll(24);
    film.hold(Key::r, false);
    film.roll(2);
    if (!film.written()) fmt::println(stderr, "atoms-film: {}", film.written().error().message);
    return app.close() != 0 || !film.written() ? 1 : 0;
}
