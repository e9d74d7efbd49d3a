// The committed pictures and sounds of Descent and its projects, and their generator.

#include "makers/makers.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

#include <algorithm>
#include <cmath>

namespace descent::makers {
namespace {

using namespace loam;
using test::must;

constexpr std::string_view remedy = " differs; run: descent-assets " REPOSITORY;

Sound committed(std::string_view name) {
    const std::string path = format_text("{}/{}/{}", REPOSITORY, assets_folder, name);
    return must(decode_sound(must(read_bytes(path)), path));
}

/// The root of the mean square, of a sound or of how it differs from another.
double loudness(std::span<const float> samples, std::span<const float> other = {}) {
    double sum = 0;
    for (std::size_t index = 0; index < samples.size(); ++index)
        sum += std::pow(samples[index] - (other.empty() ? 0 : other[index]), 2);
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

/// `error` is the part of its loudness by which the file may differ from what was made.
void expect_audible_copy(const std::string& name, const Sound& made, double error) {
    const Sound file = committed(name);
    ASSERT_EQ(file.samples().size(), made.samples().size()) << name << remedy;
    EXPECT_EQ(file.rate, made.rate) << name << remedy;
    EXPECT_LT(loudness(file.samples(), made.samples()), error * loudness(made.samples()))
        << name << remedy;

    const auto [lowest, highest] = std::ranges::minmax(file.samples());
    EXPECT_LT(std::max(-lowest, highest), 0.9F) << name << " is close to clipping";
    EXPECT_GT(loudness(file.samples()), 0.02) << name << " is close to silent";
}

constexpr double ogg_error = 0.15;
constexpr double wav_error = 0.001;

TEST(DescentPictures, TheCommittedFilesAreWhatTheGeneratorPaints) {
    for (const auto& [folder, pictures] : picture_folders())
        for (const auto& [name, image] : pictures) {
            const std::string path = format_text("{}/{}/{}.png", REPOSITORY, folder, name);
            EXPECT_TRUE(must(read_png(path)) == image) << path << remedy;
        }
}

TEST(DescentPictures, EveryActorMovesAndStaysInsideItsFrames) {
    int actors = 0;
    for (const PictureFolder& folder : picture_folders())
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

TEST(DescentSounds, TheCommittedEffectsAreWhatTheGeneratorMakesAndNeitherClipNorClick) {
    for (const workshop::Effect& effect : effects()) {
        expect_audible_copy(effect.path(), effect.sound, effect.is_long() ? ogg_error : wav_error);
        EXPECT_NEAR(effect.sound.samples().front(), 0, 0.001F) << effect.name;
        EXPECT_NEAR(effect.sound.samples().back(), 0, 0.001F) << effect.name;
    }
}

TEST(DescentSounds, TheCommittedTunesAreWhatTheGeneratorMakesAndLoopWithoutAClick) {
    for (const auto& [name, loop] : tunes()) {
        expect_audible_copy(format_text("music/{}.ogg", name), loop, ogg_error);
        const std::span<const float> samples = loop.samples();
        for (const std::size_t side : {0U, 1U})
            EXPECT_NEAR(samples[side], samples.last(2)[side], 0.02F) << name;
    }
}

}  // namespace
}  // namespace descent::makers
