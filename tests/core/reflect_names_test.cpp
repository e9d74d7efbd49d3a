// Files of the first release hold the names that Boost.PFR and magic_enum give, so Loam's must be
// the same.

#include <loam/core/reflect.hpp>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <gmock/gmock.h>
#include <magic_enum/magic_enum.hpp>

#include <cstdint>
#include <map>

namespace loam::names_test {
namespace {

enum class Plain { first, second, x9 = 9, _ = 40 };
enum class Edges { below = -129, lowest = -128, minus = -1, highest = 127, above = 128 };
enum class Byte : std::uint8_t { none, highest = 127, above = 128, all = 255 };
enum class Wide : std::uint64_t { one = 1, huge = ~0ULL };
enum class Switch : bool { off, on };
enum class Letter : char { comma = ',', at = '@' };
enum class Twice { once, again = once, größe };  // NOLINT(readability-identifier-naming)
enum class Nameless : short {};
enum Loose { loose_a, loose_b = 5 };
enum LooseSigned { loose_below = -3, loose_above = 2 };

template <class A, class B>
struct Holder {
    enum Inner { inner_a, inner_b };

    A left;
    B right;
};

template <class Enum>
void expect_enumerators() {
    std::vector<std::pair<std::int64_t, std::string>> found;
    std::vector<std::pair<std::int64_t, std::string>> expected;
    for (const auto& [name, value] : type_of<Enum>().enumerators) found.emplace_back(value, name);
    for (const auto& [value, name] : magic_enum::enum_entries<Enum>())
        expected.emplace_back(static_cast<std::int64_t>(value), name);
    EXPECT_EQ(found, expected) << type_of<Enum>().name;
}

TEST(ReflectedNames, OfEnumeratorsAreThoseOfMagicEnum) {
    enum class Local { here, there };
    expect_enumerators<Plain>();
    expect_enumerators<Edges>();
    expect_enumerators<Byte>();
    expect_enumerators<Wide>();
    expect_enumerators<Switch>();
    expect_enumerators<Letter>();
    expect_enumerators<Twice>();
    expect_enumerators<Loose>();
    expect_enumerators<LooseSigned>();
    expect_enumerators<Holder<int, float>::Inner>();
    expect_enumerators<Local>();
    EXPECT_THAT(type_of<Nameless>().enumerators, testing::IsEmpty());
    EXPECT_THAT(type_of<std::byte>().enumerators, testing::IsEmpty());
}

struct Tag {};

/// Its first field can be made from anything, as a base class could.
struct Greedy {
    Greedy() = default;
    template <class Anything>
    Greedy(const Anything& /*anything*/) {}  // NOLINT(bugprone-forwarding-reference-overload)

    int number = 0;
};

void describe(Describer& describer, Greedy& greedy) {
    describer.field("number", greedy.number);
}

struct Odd {
    Greedy value;
    Holder<int, Holder<char, double>> unmade;
    mutable float größe = 0;  // NOLINT(readability-identifier-naming)
    Tag tag;
    std::map<int, std::vector<Odd>> more;
};

struct Long {
    const int fixed = 1;
    int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z;
};

template <class Struct>
void expect_fields() {
    std::vector<std::tuple<std::string, const TypeInfo*, std::size_t>> found;
    std::vector<std::tuple<std::string, const TypeInfo*, std::size_t>> expected;
    for (const auto& [name, type, offset] : type_of<Struct>().fields)
        found.emplace_back(name, type, offset);
    const Struct value{};
    boost::pfr::for_each_field(value, [&]<class Field>(const Field& field, std::size_t index) {
        expected.emplace_back(boost::pfr::names_as_array<Struct>().at(index), &type_of<Field>(),
                              reinterpret_cast<std::uintptr_t>(&field) -
                                  reinterpret_cast<std::uintptr_t>(&value));
    });
    EXPECT_EQ(found, expected) << type_of<Struct>().name;
}

TEST(ReflectedNames, OfFieldsAreThoseOfPfr) {
    expect_fields<Holder<Vec2, std::optional<Plain>>>();
    expect_fields<Long>();

    // PFR cannot count these.
    std::vector<std::string> names;
    for (const TypeInfo::Field& field : type_of<Odd>().fields) names.push_back(field.name);
    EXPECT_THAT(names, testing::ElementsAre("value", "unmade", "größe", "tag", "more"));
}

}  // namespace
}  // namespace loam::names_test
