// The generators of art and sound, and the files of theirs that are committed.

#include "generators.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace assetgen {
namespace {

using namespace loam;
using test::must;
using test::run_program;
using testing::HasSubstr;

/// The pictures, sounds and atlases that the games, examples, projects and template ship.
std::set<std::string> shipped_art(const std::string& root) {
    const std::set<std::string> extensions{".atlas", ".ogg", ".png", ".wav"};
    std::set<std::string> paths;
    for (const char* top : {"examples", "games", "projects", "template"})
        for (const std::string& file : list_files(format_text("{}/{}", root, top))) {
            std::string path = format_text("{}/{}", top, file);
            const bool ships =
                path.starts_with("projects/") || path.find("/assets/") != std::string::npos;
            if (ships && extensions.contains(std::string(file_extension(path))))
                paths.insert(std::move(path));
        }
    return paths;
}

TEST(Assetgen, WritesEveryCommittedPictureAndSoundByteForByte) {
    const test::TemporaryFolder root;
    ASSERT_EQ(run_program({ASSETGEN, root.path()}).exit_code, 0);
    const std::set<std::string> written = shipped_art(root.path());
    EXPECT_GT(written.size(), 200U);
    ASSERT_THAT(written, testing::ContainerEq(shipped_art(REPOSITORY)));
    for (const std::string& path : written)
        EXPECT_TRUE(must(read_bytes(root / path)) == must(read_bytes(REPOSITORY "/" + path)))
            << path << " differs; run: loam-assetgen " REPOSITORY;
}

TEST(Assetgen, RunsOnlyTheNamedGeneratorsAndNoneAfterAMistake) {
    const test::TemporaryFolder root;
    const test::Outcome misspelt = run_program({ASSETGEN, root.path(), "ui", "helo"});
    EXPECT_EQ(misspelt.exit_code, 2);
    EXPECT_THAT(misspelt.errors, HasSubstr("there is no generator 'helo'"));
    EXPECT_THAT(run_program({ASSETGEN, "ui"}, {.folder = root.path()}).errors,
                HasSubstr("there is no folder 'ui'"));
    EXPECT_THAT(list_files(root.path()), testing::IsEmpty());

    ASSERT_EQ(run_program({ASSETGEN, root.path(), "ui"}).exit_code, 0);
    EXPECT_THAT(list_files(root.path()),
                testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("examples/ui/"))));
}

TEST(Generators, EveryActorOfDescentMovesAndStaysInsideItsFrames) {
    int actors = 0;
    for (const Folder& folder : descent::generate())
        for (const auto& [name, sheet] : folder.pictures) {
            const IVec2 size = sheet.size() / IVec2{4, 3};
            if (size.x != size.y) continue;
            ++actors;
            Image previous;
            for (int index = 0; index < 12; ++index) {
                Image frame = sheet.cropped({size * IVec2{index % 4, index / 4}, size});
                EXPECT_FALSE(frame == Image(size)) << name << " is blank in frame " << index;
                EXPECT_FALSE(frame == previous) << name << " stands still in frame " << index;
                previous = frame;
                frame.fill(frame.bounds().grown(-1), colors::transparent);
                EXPECT_TRUE(frame == Image(size)) << name << " touches the edge of frame " << index;
            }
        }
    EXPECT_EQ(actors, 22);
}

void expect_audible_without_clipping(const Recording& recording) {
    const std::span<const float> samples = recording.sound.samples();
    const auto [lowest, highest] = std::ranges::minmax(samples);
    EXPECT_LT(std::max(-lowest, highest), 0.9F) << recording.name << " is close to clipping";
    double energy = 0;
    for (const float sample : samples) energy += sample * sample;
    EXPECT_GT(std::sqrt(energy / static_cast<double>(samples.size())), 0.02)
        << recording.name << " is close to silent";
}

TEST(Generators, DescentsSoundsNeitherClipNorClick) {
    const Folder folder = descent::generate().front();
    ASSERT_FALSE(folder.effects.empty() || folder.music.empty());
    for (const Recording& effect : folder.effects) {
        expect_audible_without_clipping(effect);
        EXPECT_NEAR(effect.sound.samples().front(), 0, 0.001F) << effect.name;
        EXPECT_NEAR(effect.sound.samples().back(), 0, 0.001F) << effect.name;
    }
    for (const Recording& tune : folder.music) {
        expect_audible_without_clipping(tune);
        const std::span<const float> samples = tune.sound.samples();
        for (const std::size_t side : {0U, 1U})
            EXPECT_NEAR(samples[side], samples.last(2)[side], 0.02F) << tune.name;
    }
}

TEST(Generators, SokobansEffectsBeginAndEndInSilence) {
    const Folder folder = sokoban::generate().front();
    ASSERT_FALSE(folder.effects.empty());
    for (const auto& [name, sound] : folder.effects) {
        EXPECT_EQ(sound.samples().front(), 0) << name;
        EXPECT_EQ(sound.samples().back(), 0) << name;
    }
}

}  // namespace
}  // namespace assetgen
