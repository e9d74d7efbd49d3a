// The `loam` command, run as a user would.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/media/png.hpp>
#include <loam/media/sound.hpp>

#include <filesystem>
#include <sstream>

namespace loam {
namespace {

using test::must;
using test::Outcome;
using test::Words;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view sheet = R"({
  "frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 70},
             {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}, "duration": 30}],
  "meta": {"app": "https://www.aseprite.org/",
           "frameTags": [{"name": "Walk left", "from": 0, "to": 1, "direction": "reverse"}]}})";

using Row = std::map<std::string, std::string>;

/// A file of tab-separated values under a header.
std::vector<Row> read_table(const std::string& path) {
    std::istringstream lines(must(read_text(path)));
    std::string header;
    std::getline(lines, header);
    std::vector<Row> rows;
    for (std::string line; std::getline(lines, line);) {
        Row& row = rows.emplace_back();
        std::istringstream names(header);
        std::istringstream values(line);
        for (std::string name; names >> name;) std::getline(values, row[name], '\t');
    }
    EXPECT_FALSE(rows.empty());
    return rows;
}

std::string field(const Json& object, std::string_view name) {
    const Json* const found = object.find(name);
    return found != nullptr ? found->text : "(missing)";
}

class Tool : public testing::Test {
protected:
    [[nodiscard]] Outcome loam(Words words) const {
        words.insert(words.begin(), LOAM_TOOL);
        return test::run_program(words, {.folder = folder.path()});
    }

    [[nodiscard]] std::string output(const Words& words) const {
        const Outcome outcome = loam(words);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return outcome.output;
    }

    [[nodiscard]] std::string refusal(const Words& words, int exit_code = 1) const {
        const Outcome outcome = loam(words);
        EXPECT_EQ(outcome.exit_code, exit_code) << outcome.errors;
        EXPECT_EQ(outcome.output, "");
        return outcome.errors;
    }

    [[nodiscard]] Json facts(const std::string& path) const {
        return must(parse_json(output({"inspect", "--json", path}), "the output"));
    }

    void paint(std::string_view name, IVec2 size = {4, 2}) const {
        must(write_png(folder.write(name, ""), Image(size, {1, 2, 3, 4})));
    }

    [[nodiscard]] std::string header() const {
        EXPECT_EQ(output({"assets", "assets", "made/assets.hpp"}), "");
        return must(read_text(folder / "made/assets.hpp"));
    }

    /// What the compiler says to the code after the header.
    [[nodiscard]] std::string complaints(const std::string& code) const {
        folder.write("game.hpp", header());
        const std::string path =
            folder.write("game.cpp", "#include <cstdio>\n#include \"game.hpp\"\n" + code);
        return test::run_program({LOAM_COMPILER, "-std=gnu++20", "-fsyntax-only", "-Wall",
                                  "-Wpedantic", "-I", LOAM_INCLUDE_DIR, path})
            .errors;
    }

    test::TemporaryFolder folder;
};

TEST_F(Tool, BadFlagsExitWithTwoAndBadFilesWithOne) {
    EXPECT_THAT(output({"--help"}), HasSubstr("inspect"));
    EXPECT_THAT(output({"atlas", "--help"}), HasSubstr("--group-depth"));
    EXPECT_THAT(refusal({}, 2), HasSubstr("expected a command"));
    EXPECT_THAT(refusal({"inspct", "x"}, 2), HasSubstr("did you mean 'inspect'?"));
    EXPECT_THAT(refusal({"atlas", "a"}, 2), HasSubstr("OUTPUT"));
    EXPECT_THAT(refusal({"atlas", "a", "b", "--padding", "-1"}, 2), HasSubstr("padding is -1"));
    EXPECT_THAT(refusal({"atlas", "a", "b", "--page-size", "big"}, 2), HasSubstr("--page-size"));
    EXPECT_THAT(refusal({"atlas", "a", "b", "--root-name", "../x"}, 2), HasSubstr("root name"));
    EXPECT_EQ(refusal({"atlas", "a", "b"}), "loam: a: no such folder\n");
    EXPECT_EQ(refusal({"assets", "a", "b.hpp"}), "loam: a: no such folder\n");
    EXPECT_THAT(refusal({"inspect", "a.png"}), HasSubstr("a.png: cannot read"));
}

TEST_F(Tool, AtlasTakesItsFlagsAndReportsEachAtlas) {
    paint("art/Карты/a.png", {6, 6});
    paint("art/Карты/b.png", {6, 6});
    paint("art/c.png");
    Words command{"atlas", "art",       "out", "--group-depth=1", "--page-size",
                  "8",     "--padding", "1",   "--root-name=rest"};
    EXPECT_EQ(output(command), "rest.atlas: built, 1 region on 1 page, occupancy 100.0%\n"
                               "Карты.atlas: built, 2 regions on 2 pages, occupancy 100.0%\n");
    EXPECT_THAT(output(command), Not(HasSubstr("built")));
    command.emplace_back("--force");
    EXPECT_THAT(output(command), Not(HasSubstr("unchanged")));

    EXPECT_THAT(output({"inspect", "out/Карты.atlas"}), HasSubstr("regions: 2\n  Карты/a\n"));
    must(remove_file(folder / "out/Карты.atlas.1.png"));
    EXPECT_THAT(refusal({"inspect", "out/Карты.atlas"}), HasSubstr("Карты.atlas.1.png"));
}

TEST_F(Tool, AnyNameBecomesAHandleOfItsType) {
    struct Case {
        std::string file;
        std::string name;
        std::string type;
    };
    const std::vector<Case> cases{
        {"textures/player.png", "textures::player", "Texture"},
        {"1up.JPG", "_1up", "Texture"},
        {"big  tree-2.bmp", "big_tree_2", "Texture"},
        {"new/class.ttf", "new_::class_", "Font"},
        {"say \"hi\"\\\n?.glsl", "say_hi_", "Shader"},
        {"Карты/地图/ä b.wav", "Карты::地图::ä_b", "Sound"},
        {"Ήλιος/rồng.ogg", "Ήλιος::rồng", "Sound"},
        {"😀.ogg", "u1f600", "Sound"},
        {"loam/Music/EOF.ogg", "loam::Music::EOF_", "Music"},
        {"linux.music.ogg", "linux_", "Music"},
        {"std/__LINE__.prefab", "std::_LINE__", "Prefab"},
        {"rules.materials", "rules", "Materials"},
    };
    std::string code;
    for (const auto& [file, name, type] : cases) {
        // By renaming, since Loam takes a backslash in a new file's name for a slash.
        const std::filesystem::path path = folder / ("assets/" + file);
        std::filesystem::create_directories(path.parent_path());
        std::filesystem::rename(folder.write("empty", ""), path);
        std::string spelled;
        for (const unsigned char byte : file) spelled += format_text("\\x{:x}", byte);
        code += format_text("static_assert(assets::{} == loam::Handle<loam::{}>::of(\"{}\"));\n",
                            name, type, spelled);
    }
    folder.write("assets/tuning.json", R"({"frames": 3})");
    EXPECT_EQ(complaints(code + "struct Tuning; loam::Handle<Tuning> data = assets::tuning;"), "");
    EXPECT_THAT(complaints("auto typo = assets::textures::playr;\n"
                           "loam::Handle<loam::Sound> sound = assets::textures::player;"),
                AllOf(HasSubstr("playr"), HasSubstr("Handle<loam::Sound>")));
}

TEST_F(Tool, StateThatCannotBeReflectedIsToldWhatToUse) {
    paint("assets/dot.png");
    EXPECT_THAT(complaints(R"(#include <loam/core/reflect.hpp>
        struct Duel { int round; int wins[2]; };
        struct Aim { Duel* duel; };
        auto& duel = loam::type_of<Duel>();
        auto& aim = loam::type_of<Aim>();)"),
                AllOf(HasSubstr("Use std::array"), HasSubstr("Store an Entity"),
                      Not(HasSubstr("structured binding"))));
}

TEST_F(Tool, RegionsAndClipsGetHandlesAndPagesDoNot) {
    paint("art/hero/idle.png");
    ASSERT_THAT(output({"atlas", "art", "assets/ui", "--root-name", "sprites"}),
                HasSubstr("built"));
    paint("assets/man.png");
    folder.write("assets/man.json", sheet);
    folder.write("assets/man.aseprite", "");
    EXPECT_THAT(header(), Not(HasSubstr(".atlas")));
    EXPECT_EQ(complaints(R"(using namespace loam;
        static_assert(assets::ui::sprites::hero::idle == Handle<Texture>::of("ui/sprites/hero/idle"));
        static_assert(assets::man::Walk_left == Handle<Clip>::of("man/Walk left"));
        static_assert(assets::man::all == Handle<Clip>::of("man/all"));
        static_assert(assets::man::image == Handle<Texture>::of("man.png"));)"),
              "");
}

TEST_F(Tool, PackKeepsNamesAndRefusesWhatIsBroken) {
    paint("assets/Карты/a.png");
    folder.write("assets/notes.txt", "text");
    folder.write("assets/.hidden", "");
    EXPECT_THAT(output({"pack", "assets", "out/game.pack"}), HasSubstr("2 files"));
    EXPECT_EQ(output({"inspect", "out/game.pack"}),
              "kind: pack\nfiles: 2\n  notes.txt\n  Карты/a.png\n");
    EXPECT_EQ(output({"inspect", "out/game.pack/Карты/a.png"}),
              output({"inspect", "assets/Карты/a.png"}));

    folder.write("assets/b.ogg", "noise");
    EXPECT_THAT(loam({"pack", "assets", "out/game.pack"}).errors, HasSubstr("b.ogg"));
    EXPECT_THAT(output({"inspect", "out/game.pack"}), HasSubstr("files: 2"));
}

TEST_F(Tool, PackPutsADataFolderUnderItsLastName) {
    folder.write("assets/notes.txt", "text");
    folder.write("content/levels/one.txt", "text");
    EXPECT_THAT(output({"pack", "assets", "game.pack", "content/levels/"}), HasSubstr("2 files"));
    EXPECT_EQ(output({"inspect", "game.pack"}),
              "kind: pack\nfiles: 2\n  levels/one.txt\n  notes.txt\n");

    folder.write("assets/levels/two.txt", "text");
    EXPECT_THAT(refusal({"pack", "assets", "game.pack", "content/levels"}),
                HasSubstr("has a folder levels/ already"));
}

TEST_F(Tool, TheHeaderIsWrittenOnlyWhenItChanges) {
    folder.write("assets/a.png", "");
    EXPECT_THAT(header(), HasSubstr("a.png"));
    const std::uint64_t stamp = file_stamp(folder / "made/assets.hpp");
    folder.write("assets/a.png", "repainted");
    folder.write("assets/.hidden/b.png", "");
    EXPECT_THAT(header(), Not(HasSubstr("b.png")));
    EXPECT_EQ(file_stamp(folder / "made/assets.hpp"), stamp);
    folder.write("assets/b.png", "");
    EXPECT_THAT(header(), HasSubstr("b.png"));
}

TEST_F(Tool, TwoFilesThatWouldShareANameAreBothNamed) {
    for (const auto& [first, second] :
         {std::pair{"a b.png", "a-b.png"}, {"x.png", "x.wav"}, {"hero.png", "hero/idle.png"}}) {
        const test::TemporaryFolder assets;
        assets.write(first, "");
        assets.write(second, "");
        EXPECT_THAT(refusal({"assets", assets.path(), "assets.hpp"}),
                    AllOf(HasSubstr(first), HasSubstr(second)));
    }
    EXPECT_FALSE(file_exists(folder / "assets.hpp"));
}

TEST_F(Tool, AParticleEffectIsCheckedAndGetsATypedHandle) {
    const Words command{"assets", "assets", "assets.hpp"};
    folder.write("assets/smoke.particles", R"({"version": 1, "lifetime": [2, 1]})");
    EXPECT_THAT(refusal(command), AllOf(HasSubstr("smoke.particles"), HasSubstr("lesser first")));
    folder.write("assets/smoke.particles", R"({"version": 1, "burst": 7})");
    EXPECT_EQ(output(command), "");
    EXPECT_THAT(read_text(folder / "assets.hpp").value_or(""),
                HasSubstr("smoke = ::loam::Handle<::loam::ParticleEffect>"));
    EXPECT_EQ(field(facts("assets/smoke.particles"), "burst"), "7");
}

TEST_F(Tool, AShaderIsCompiledWithItsOwnLineNumbers) {
    const Words command{"assets", "assets", "assets.hpp", "--check-shaders"};
    const std::string name = "assets/it's $a.glsl";
    folder.write(name, "void main() {}");
    EXPECT_THAT(refusal(command), HasSubstr("must define vec4 shade"));
    folder.write(name, "vec4 shade(vec4 color, vec2 uv) {\r\n return read_texture(uv);\r\n}");
    EXPECT_EQ(output(command), "");

    if (!test::is_installed("glslangValidator")) GTEST_SKIP() << "needs glslangValidator";
    EXPECT_EQ(field(facts(name), "compiled"), "true");
    folder.write(name, "vec4 shade(vec4 color, vec2 uv) {\n return colour;\n}");
    EXPECT_THAT(refusal(command), AllOf(HasSubstr(name + ":2: 'colour'"), Not(HasSubstr(".frag"))));
    folder.write(name, "vec4 shaded(vec4 color, vec2 uv) { return color; }");
    EXPECT_THAT(refusal({"inspect", name}), HasSubstr("does not compile"));
}

TEST_F(Tool, InspectsAnImageByItsContent) {
    paint("Карты/地图/ä b.jpg", {1, 1});
    // The CRC-32 of the bytes 1, 2, 3, 4.
    EXPECT_EQ(output({"inspect", "Карты\\地图\\ä b.jpg"}),
              "kind: image\nformat: png\nwidth: 1\nheight: 1\nrgba8_crc32: b63cfbcd\n");
}

TEST_F(Tool, InspectsSoundsAndMusic) {
    const Sound sound = Sound::of(std::vector(std::size_t{2} * 11'025, 0.25F), 22'050, 2);
    must(write_bytes(folder / "a.WAV", must(encode_wav(sound))));
    must(write_bytes(folder / "a.music.ogg", must(encode_ogg(sound))));
    const std::string rest = "rate: 22050\nchannels: 2\nframes: 11025\nseconds: 0.5\n";
    EXPECT_EQ(output({"inspect", "a.WAV"}), "kind: sound\n" + rest);
    EXPECT_EQ(output({"inspect", "a.music.ogg"}), "kind: music\n" + rest);
}

TEST_F(Tool, InspectsASheetWithItsPicture) {
    folder.write("man.json", sheet);
    EXPECT_THAT(refusal({"inspect", "man.json"}), HasSubstr("man.png"));
    paint("man.png", {3, 2});
    EXPECT_THAT(refusal({"inspect", "man.json"}), HasSubstr("frame 1 lies outside"));
    paint("man.png");
    EXPECT_THAT(output({"inspect", "man.json"}),
                HasSubstr("tags: 1\n  name Walk left, from 0, to 1, direction reverse\n"));
}

TEST_F(Tool, WholeNumbersMayHaveAPoint) {
    paint("man.png");
    const auto write_sheet = [&](std::string_view duration) {
        std::string text(sheet);
        return folder.write("man.json", text.replace(text.find("70"), 2, duration));
    };
    EXPECT_EQ(field(facts(write_sheet("70.00")), "total_duration_ms"), "100");
    EXPECT_THAT(refusal({"inspect", write_sheet("70.05")}), HasSubstr("expected a whole number"));
    folder.write("man.atlas",
                 R"({"version": 1.0, "pages": [{"image": "man.png", "size": [4.0, 2]}]})");
    EXPECT_EQ(field(facts("man.atlas"), "kind"), "atlas");
}

TEST_F(Tool, ItsJsonIsValidWhateverAFileIsCalled) {
    paint("caf\xe9.png");
    EXPECT_EQ(field(facts(folder.write("caf\xe9.json", sheet)), "image"), folder / "caf\ufffd.png");
}

TEST_F(Tool, OutputThatIsLostIsAnError) {
    if (!file_exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
    const Outcome outcome = test::run_program({"sh", "-c", R"("$0" --help >/dev/full)", LOAM_TOOL});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("cannot write"));
}

TEST_F(Tool, InspectsAPrefabWithoutTheGamesTypes) {
    const auto write = [&](std::string_view key) {
        return folder.write("tank.prefab", format_text(R"({{"entities": [{{
            "Engine": {{"power": 3}},  // The game's.
            "children": [{{"Turret": {{}}}}],
            "Transform": {{"{}": [1, 2]}}}}]}})",
                                                       key));
    };
    EXPECT_EQ(output({"inspect", write("position")}),
              "kind: prefab\nentities: 2\nchecked_types: 1\n  Transform\n"
              "unchecked_types: 2\n  Engine\n  Turret\n");
    EXPECT_THAT(refusal({"inspect", write("positon")}),
                AllOf(HasSubstr("tank.prefab:4:"), HasSubstr("did you mean 'position'?")));
}

TEST_F(Tool, InspectsFontsAndData) {
    EXPECT_GT(std::stoi(field(facts(LOAM_FONT), "characters")), 1000);
    EXPECT_EQ(output({"inspect", folder.write("tuning.json", "\xef\xbb\xbf{\"speed\": 2}\r\n")}),
              "kind: data\nholds: object\nitems: 1\nkeys: 1\n  speed\n");
}

TEST_F(Tool, InspectsMaterials) {
    folder.write("game.materials", R"({"version": 1, "materials": {"gold": {}}})");
    EXPECT_THAT(output({"inspect", "game.materials"}),
                AllOf(HasSubstr("kind: materials\n"), HasSubstr("  air\n"), HasSubstr("  gold\n")));
}

TEST_F(Tool, RefusesGarbageOfEveryKindByName) {
    for (const std::string name : {"x.png", "x.ttf", "x.wav", "x.ogg", "x.music.ogg", "x.glsl",
                                   "x.prefab", "x.atlas", "x.materials", "x.json", "x.txt"}) {
        for (const char* contents : {"", "garbage"}) {
            folder.write(name, contents);
            EXPECT_THAT(refusal({"inspect", "--json", name}), HasSubstr(name));
        }
    }
}

TEST_F(Tool, AgreesWithThePngSuite) {
    const auto data = test::external_data("png");
    if (!data) GTEST_SKIP() << "LOAM_TEST_DATA is not set";
    for (const Row& row : read_table(*data + "/expected.tsv")) {
        const std::string path = *data + '/' + row.at("file");
        if (row.at("status") == "malformed") {
            EXPECT_THAT(refusal({"inspect", "--json", path}), HasSubstr(path));
            continue;
        }
        const Json found = facts(path);
        for (const char* name : {"width", "height", "rgba8_crc32"})
            EXPECT_EQ(field(found, name), row.at(name)) << path;
    }
}

TEST_F(Tool, AgreesWithRealAsepriteSheets) {
    const auto data = test::external_data("aseprite");
    if (!data) GTEST_SKIP() << "LOAM_TEST_DATA is not set";
    for (const Row& row : read_table(*data + "/sheets.tsv")) {
        SCOPED_TRACE(row.at("json"));
        const Json found = facts(*data + '/' + row.at("json"));
        for (const char* name : {"frames", "trimmed_frames", "total_duration_ms", "slices"})
            EXPECT_EQ(field(found, name), row.at(name));
        EXPECT_EQ(field(found, "image"), *data + '/' + row.at("image"));
        std::string tags;
        for (const Json& tag : found.find("tags")->items)
            tags += format_text(",{}:{}-{}:{}", field(tag, "name"), field(tag, "from"),
                                field(tag, "to"), field(tag, "direction"));
        EXPECT_EQ(tags.empty() ? "-" : tags.substr(1), row.at("tags"));
    }
}

}  // namespace
}  // namespace loam
