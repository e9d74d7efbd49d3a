#include "puzzle/score_file.hpp"

#include <loam/core/file.hpp>
#include <loam/core/log.hpp>
#include <loam/core/versioned_json.hpp>

namespace sokoban {

using namespace loam;

namespace {

constexpr int format_version = 1;

Result<Scores> checked(Scores scores, std::string_view path) {
    for (const auto& [key, score] : scores.best)
        if (score.pushes < 0 || score.moves < score.pushes)
            return fail("{}: no level can be solved in {} moves and {} pushes, as {} has it", path,
                        score.moves, score.pushes, key);
    return scores;
}

}  // namespace

Result<Scores> load_scores(const std::string& path) {
    if (!file_exists(path)) return Scores{};
    return read_text(path)
        .and_then([&](const std::string& text) {
            return from_versioned_json<Scores>(text, path, format_version);
        })
        .and_then([&](Scores scores) { return checked(std::move(scores), path); });
}

Result<> store_score(const std::string& path, const std::string& key, Score score) {
    return store_scores(path, {.best = {{key, score}}});
}

Result<> store_scores(const std::string& path, const Scores& added) {
    Result<Scores> scores = load_scores(path);
    if (!scores)
        scores = keep_old_copy(path).map([&](const std::string& copy) {
            log_warning("{} did not load, and is kept as {}", path, copy);
            return Scores{};
        });
    if (!scores) return fail(scores.error());
    if (!scores->add(added)) return {};
    return write_text(path, to_versioned_json(*scores, format_version));
}

}  // namespace sokoban
