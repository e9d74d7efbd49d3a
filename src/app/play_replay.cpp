#include <loam/app/app.hpp>
#include <loam/app/play_replay.hpp>

namespace loam {

Result<> play_replay(Game game, std::string_view path, const ReplayTest& test) {
    App app(std::move(game), {"--headless", format_text("--replay={}", path)});
    while (app.frame()) {
    }
    if (app.error()) return fail(*app.error());
    if (test.same_states && app.divergence()) return fail(*app.divergence());
    if (test.at_end) test.at_end(app.simulation().world());
    return {};
}

}  // namespace loam
