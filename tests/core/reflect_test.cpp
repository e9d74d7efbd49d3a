#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/archive.hpp>
#include <loam/core/grid.hpp>
#include <loam/core/json.hpp>
#include <loam/core/random.hpp>

#include <cstring>
#include <deque>
#include <map>
#include <set>

namespace zoo {

enum class Diet { plants, meat, both };

struct Perch {
    float height = 1;
    bool operator==(const Perch&) const = default;
};

struct Animal {
    std::string name = "nameless";
    bool tame = false;
    std::int8_t mood = 0;
    std::size_t hairs = 0;
    double weight = 0;
    Diet diet = Diet::plants;
    loam::Vec2 position{};
    loam::Color coat;
    loam::Handle<Perch> picture;
    std::optional<int> age;
    std::array<short, 2> ears{};
    std::vector<bool> fed;
    std::deque<int> meals;
    std::set<int> friends;
    std::map<std::string, int> tricks;
    std::variant<int, Perch, std::string> home;
    loam::Grid<std::uint8_t> pen;
    std::vector<Animal> young;
    bool operator==(const Animal&) const = default;
};

template <class T, class U>
struct Cage {
    T inside{};
};

}  // namespace zoo

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;
using zoo::Animal;

Animal random_animal(Random& random, int depth = 0) {
    Animal animal{.name = std::string(random.index(30), 'x') + "\"ü\\\n\t",
                  .tame = random.chance(0.5F),
                  .mood = static_cast<std::int8_t>(random.integer(-128, 127)),
                  .hairs = random.bits(),
                  .weight = random.unit() / 3.0,
                  .diet = static_cast<zoo::Diet>(random.integer(0, 5)),
                  .position = random.direction(),
                  .coat = rgb(0x123456).faded(random.unit()),
                  .picture = {random.bits()},
                  .ears = {-1, 2},
                  .pen = Grid<std::uint8_t>({random.integer(0, 3), 2}, 7)};
    if (random.chance(0.5F)) animal.age = random.integer(-5, 5);
    if (random.chance(0.3F)) animal.home = zoo::Perch{random.unit()};
    if (random.chance(0.3F)) animal.home = "barn";
    for (int i = random.integer(0, 3); i > 0; --i) {
        animal.fed.push_back(random.chance(0.5F));
        animal.meals.push_back(i);
        animal.friends.insert(random.integer(0, 9));
        animal.tricks[std::to_string(random.index(9))] = i;
        if (depth < 2) animal.young.push_back(random_animal(random, depth + 1));
    }
    return animal;
}

constexpr ArchiveFormat format{"zoo", 2};

template <class T>
Bytes archived(const T& value) {
    ArchiveWriter writer;
    writer.write_typed(value);
    return writer.finish(format);
}

template <class T>
Result<T> unarchived(const Bytes& bytes) {
    Result<ArchiveReader> reader = ArchiveReader::open(bytes, format, "zoo.bin");
    if (!reader) return fail(reader.error());
    T value{};
    reader->read_typed(value);
    return reader->status("zoo.bin").map([&] { return value; });
}

TEST(Reflect, EveryKindSurvivesEveryEncoding) {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        const Animal animal = random_animal(random);
        BinaryWriter writer;
        writer.write(animal);
        ASSERT_TRUE(BinaryReader(writer.bytes()).read<Animal>() == animal);
        ASSERT_TRUE(must(unarchived<Animal>(archived(animal))) == animal);
        ASSERT_TRUE(must(from_json<Animal>(to_json(animal), "zoo")) == animal) << to_json(animal);
        ASSERT_TRUE(*Any(AnyRef::to(animal)).ref().find<Animal>() == animal);
    }
}

struct Hidden {};
struct Renamed {
    static constexpr std::string_view saved_name = "Original";
};

TEST(Reflect, NamesDoNotDependOnTheCompiler) {
    struct Local {};
    EXPECT_EQ(type_of<Animal>().name, "zoo::Animal");
    EXPECT_EQ(type_of<Hidden>().name, "loam::Hidden");
    EXPECT_EQ(type_of<Local>().name, "Local");
    EXPECT_EQ(type_of<Renamed>().name, "Original");
    EXPECT_EQ((type_of<zoo::Cage<std::uint64_t, Local>>().name), "zoo::Cage<unsigned long,Local>");
    EXPECT_EQ((type_of<zoo::Cage<std::string, long long>>().name), "zoo::Cage<std::string,long>");
    [] {
        struct InLambda {};
        EXPECT_EQ(type_of<InLambda>().name, "InLambda");
    }();
    // As Clang spells them.
    EXPECT_EQ(detail::name_in_signature("const char *f() [Subject = zoo::Cage<unsigned long long, "
                                        "(anonymous namespace)::Local>]"),
              "zoo::Cage<unsigned long,Local>");
}

struct NeverUsedYet {};
[[maybe_unused]] const TypeInfo& (*const never_called)() = &type_of<NeverUsedYet>;

TEST(Reflect, ATypeCanBeFoundBeforeItsFirstUse) {
    EXPECT_EQ(must(find_type("NeverUsedYet"))->name, "loam::NeverUsedYet");
    EXPECT_THAT(error_of(find_type("Aminal")), HasSubstr("did you mean 'Animal'?"));
}

TEST(Reflect, HashesSeeFieldsAndNoPadding) {
    struct Padded {
        char small;
        double large;
    };
    Padded first;
    Padded second;
    std::memset(&first, 0x00, sizeof first);
    std::memset(&second, 0xff, sizeof second);
    first.small = second.small = 1;
    first.large = second.large = 2;
    EXPECT_EQ(hash_value(AnyRef::to(first)), hash_value(AnyRef::to(second)));
    second.large = 3;
    EXPECT_NE(hash_value(AnyRef::to(first)), hash_value(AnyRef::to(second)));
}

TEST(Archive, FieldsAndEnumeratorsAreMatchedByName) {
    enum class Diet { fish, both, meat };
    struct Later {
        int legs = 4;
        Diet diet = Diet::fish;
        float mood = 0;
        std::string name;
        std::vector<int> ears;
    };
    const Later later = must(unarchived<Later>(
        archived(Animal{.name = "Rex", .mood = -3, .diet = zoo::Diet::meat, .ears = {5, 6}})));
    EXPECT_EQ(later.legs, 4);
    EXPECT_EQ(later.diet, Diet::meat);
    EXPECT_EQ(later.mood, -3);
    EXPECT_EQ(later.name, "Rex");
    EXPECT_EQ(later.ears, (std::vector{5, 6}));

    EXPECT_THAT(error_of(unarchived<Later>(archived(Animal{}))),
                HasSubstr("the field 'diet' holds 'plants', which"));
    struct Narrow {
        std::uint8_t hairs;
    };
    EXPECT_THAT(error_of(unarchived<Narrow>(archived(Animal{.hairs = 300}))),
                HasSubstr("'hairs' holds 300, which does not fit"));
}

TEST(Archive, SaysWhatIsWrongWithAFile) {
    const Bytes good = archived(Animal{});
    const auto refusal = [](const Bytes& bytes, ArchiveFormat expected = format) {
        return error_of(ArchiveReader::open(bytes, expected, "f"));
    };
    Bytes flipped = good;
    flipped.back() ^= std::byte{1};
    EXPECT_THAT(refusal(flipped), HasSubstr("damaged"));
    EXPECT_THAT(refusal({good.begin(), good.end() - 1}), HasSubstr("cut short"));
    EXPECT_THAT(refusal({}), HasSubstr("not a Loam zoo file"));
    EXPECT_THAT(refusal(good, {"zoo", 1}), HasSubstr("version 2, from a newer Loam"));
    EXPECT_THAT(refusal(ArchiveWriter().finish({"zoo", 0})), HasSubstr("damaged"));
    EXPECT_THAT(refusal(good, {"farm", 2}), HasSubstr("found a Loam zoo file; expected a farm"));
}

TEST(Archive, SurvivesDamageThatKeepsTheChecksumRight) {
    Random random(2);
    const Bytes good = archived(random_animal(random));
    constexpr std::size_t header = 5 + 4 + 4 + 8 + 8;
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        Bytes bytes = good;
        bytes[header + random.index(bytes.size() - header)] = static_cast<std::byte>(random.bits());
        const std::uint64_t checksum = hash_bytes(std::span(bytes).subspan(header));
        std::memcpy(&bytes[header - 8], &checksum, 8);
        refused += unarchived<Animal>(bytes) ? 0 : 1;
    }
    EXPECT_GT(refused, 100);
}

TEST(Json, IsReadable) {
    struct Lamp {
        Vec2 position{1, 2.5F};
        Color color = rgb(0xff8800);
        zoo::Diet diet = zoo::Diet::meat;
    };
    EXPECT_EQ(to_json(Lamp{}),
              "{\n  \"position\": [1, 2.5],\n  \"color\": \"#ff8800\",\n  \"diet\": \"meat\"\n}\n");
    const Animal animal = must(from_json<Animal>(
        R"({"picture": "art\\rex.png", /* why not */ "age": 3.0, "position": {"y": 2}})", "a"));
    EXPECT_EQ(animal.picture, Handle<zoo::Perch>::of("art/rex.png"));
    EXPECT_EQ(animal.age, 3);
    EXPECT_EQ(animal.position, Vec2(0, 2));
    EXPECT_EQ(animal.name, "nameless");
}

TEST(Json, ErrorsGiveTheLineWhatWasFoundAndWhatWasExpected) {
    const auto error = [](std::string_view text) {
        return error_of(from_json<Animal>(text, "a.json"));
    };
    EXPECT_EQ(error("{\n\n\"wieght\": 1\n}"),
              "a.json:3: Animal has no field 'wieght'; did you mean 'weight'?");
    EXPECT_EQ(error("{\"mood\": 200\n}"),
              "a.json:1: 'mood': found 200; expected a whole number from -128 to 127");
    EXPECT_THAT(error(R"({"hairs": -1})"), HasSubstr("found -1; expected a whole number from 0"));
    EXPECT_THAT(error(R"({"weight": "1,5"})"),
                HasSubstr("found the text \"1,5\"; expected a number"));
    EXPECT_THAT(error(R"({"diet": "meet"})"), HasSubstr("did you mean 'meat'?"));
    EXPECT_THAT(error(R"({"position": [1]})"),
                HasSubstr("found a list of 1; expected a list of 2"));
    EXPECT_THAT(error(R"({"coat": "red"})"), HasSubstr("expected a colour"));
    EXPECT_THAT(error(R"({"age": 1, "age": 2})"), HasSubstr("'age' appears twice"));
    EXPECT_THAT(error("{\n\"age\": 1,\n}"),
                HasSubstr("a.json:3: not valid JSON: remove the comma before '}'"));
    EXPECT_THAT(error(""), HasSubstr("a.json:1: not valid JSON: the file is empty"));
    EXPECT_THAT(error(std::string(100'000, '[')), HasSubstr("nested more than 128 deep"));
}

TEST(AnyList, KeepsOrderAndReusesItsMemory) {
    AnyList list;
    const auto fill = [&] {
        list.clear();
        for (int i = 0; i < 500; ++i) {
            list.push(AnyRef::to(i));
            list.push(AnyRef::to(Vec2(i, 0)));
        }
    };
    fill();
    EXPECT_EQ(test::count_allocations(fill), 0U);
    const AnyList copy = list;
    ASSERT_EQ(copy.size(), 1000U);
    EXPECT_EQ(*copy[998].find<int>(), 499);
    EXPECT_EQ(copy[999].find<int>(), nullptr);
    EXPECT_EQ(copy[999].find<Vec2>()->x, 499);
}

TEST(GridDeathTest, ACellOutsideSaysWhatToDo) {
    Grid<int> grid({3, 2}, 7);
    EXPECT_EQ((grid[{2, 1}]), 7);
    EXPECT_FALSE(Grid<int>::fits({100'000, 100'000}));
    EXPECT_DEATH((grid[{3, 0}] = 1), "outside a 3x2 Grid; check contains");
}

}  // namespace
}  // namespace loam
