// A game for the watcher's tests. So that they need no compiler, its "code" is the line that their
// build appends to its file: a speed, and perhaps a fault.

#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/platform/system.hpp>
#include <loam/sim/edits.hpp>

#include <csignal>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>

using namespace loam;

namespace {

constexpr Button pedal{"pedal", Key::space};
constexpr Button report{"report", Key::r};
constexpr Button swerve{"swerve", Key::x};

struct Code {
    int speed = 0;
    std::string fault;
};

Code read_own_code() {
    constexpr int tail = 40;
    std::ifstream file("/proc/self/exe", std::ios::binary);
    std::string text(tail, ' ');
    file.seekg(-tail, std::ios::end).read(text.data(), tail);
    Code code;
    std::istringstream(text.substr(text.rfind('@') + 1)) >> code.speed >> code.fault;
    return code;
}

const Code code = read_own_code();

struct Trip {
    int distance = 0;
    int swerves = 0;
    int gear = code.speed;
};

[[gnu::noinline]] void go_in_circles(int laps) {
    volatile int more = laps + 1;  // Or the compiler would make a loop of it.
    if (more > 0) go_in_circles(more);
    more = 0;
}

[[gnu::noinline]] void hit_a_tree() {
    if (code.fault == "panic") panic("hit a tree");
    if (code.fault == "crash") std::raise(SIGSEGV);
    if (code.fault == "exception") throw std::runtime_error("a flat tyre");
    if (code.fault == "recursion") go_in_circles(0);
    if (code.fault != "hang") return;
    fmt::println("stuck");
    std::fflush(stdout);
    for (;;) sleep_seconds(1);
}

void drive(Trip& trip, const Input& input, Scenes& scenes) {
    if (input[pedal].pressed) trip.distance += code.speed;
    if (!input[swerve].pressed) return;
    ++trip.swerves;
    hit_a_tree();
    if (code.fault == "error") scenes.go("ditch");
}

void press_often(BotInput& input, const Time& time) {
    if (time.tick % 2 == 0) input.hold(pedal);
}

/// It prints in a draw system, so that no tick that runs again prints twice.
struct Dashboard {
    static constexpr bool transient = true;
    std::string shown;

    void process(const Trip& trip, const Input& input, const Draw& pen) {
        if (code.fault == "draw" && trip.distance > 0) panic("the needle broke");
        pen.on(layers::hud).rect({{0, 0}, {40, 20}}, rgb(0x00ff00));
        const std::string line =
            format_text("speed {} distance {} swerves {} {} {}x{} gear {};", code.speed,
                        trip.distance, trip.swerves, input[report].held ? "held" : "free",
                        pen.view().surface().pixels.x, pen.view().surface().pixels.y, trip.gear);
        if (std::exchange(shown, line) == line) return;
        fmt::println("{}", line);
        std::fflush(stdout);
    }
};

/// T tunes the gear as the inspector would, and L loops all that was played.
class Mechanic final : public Plugin {
public:
    explicit Mechanic(App& app) : app_(app) {}

    bool handle(const DeviceEvent& event) override {
        const auto* const key = std::get_if<KeyChanged>(&event);
        if (key == nullptr || !key->down) return false;
        if (key->key == Key::t) find_devtools(app_)->edit(SetField{{}, "Trip", "gear", "99"});
        if (key->key == Key::l && !app_.start_loop(0, app_.simulation().ticks())) panic("no loop");
        return false;
    }

private:
    App& app_;
};

void road(Scene& scene) {
    if (code.fault == "set-up") panic("no road");
    scene.insert_resource(Trip{});
    scene.add_system<drive>();
    scene.add_system<Dashboard>().in(Stage::draw);
    scene.set_bot<press_often>();
}

}  // namespace

int main(int argc, char** argv) {
    return run({.title = "Odometer",
                .scenes = {{"road", road}},
                .actions = {pedal, report, swerve},
                .window = {.size = {240, 160}},
                .plugins = {devtools(),
                            [](App& app, Launch&) { return std::make_unique<Mechanic>(app); }}},
               argc, argv);
}
