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

Result<> set_aside(const std::string& path) {
    std::string copy = path + ".old";
    for (int number = 2; file_exists(copy); ++number) copy = format_text("{}.old{}", path, number);
    return read_bytes(path)
        .and_then([&](const Bytes& bytes) { return write_bytes(copy, bytes); })
        .map([&] { log_warning("{} did not load, and is kept as {}", path, copy); });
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
    Result<Scores> scores = load_scores(path);
    if (!scores) scores = set_aside(path).map([] { return Scores{}; });
    if (!scores) return fail(scores.error());
    if (!scores->add(key, score)) return {};
    return write_text(path, to_versioned_json(*scores, format_version));
}

}  // namespace sokoban
