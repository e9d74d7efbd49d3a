#include "support/results.hpp"

#include <loam/core/random.hpp>
#include <loam/devtools/json_editor.hpp>

#include <gmock/gmock.h>

namespace loam::json_editing {
namespace {

using test::must;
using namespace std::string_literals;

JsonEditor editor_of(std::string_view text) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    return must(JsonEditor::open({bytes.begin(), bytes.end()}, "test.json"));
}

std::string text_in(const JsonEditor& editor) {
    return {reinterpret_cast<const char*>(editor.bytes().data()), editor.bytes().size()};
}

std::string after_set(std::string_view text, const JsonPath& path, std::string_view value) {
    JsonEditor editor = editor_of(text);
    const Result<> set = editor.set(path, must(parse_json(value, "value")));
    return set ? text_in(editor) : set.error().message;
}

std::string after_remove(std::string_view text, const JsonPath& path) {
    JsonEditor editor = editor_of(text);
    must(editor.remove(path));
    return text_in(editor);
}

TEST(JsonEditor, ANewItemIsLaidOutLikeItsNeighbour) {
    EXPECT_EQ(after_set(R"({"a": 1})", {"b", "c"}, "[2]"), R"({"a": 1, "b": {"c": [2]}})");
    EXPECT_EQ(after_set("[]", {"0"}, "2"), "[2]");
    EXPECT_EQ(after_set("{\r\n\t\"a\": 1 // one\r\n}", {"b"}, "2"),
              "{\r\n\t\"a\": 1, // one\r\n\t\"b\": 2\r\n}");
    EXPECT_EQ(after_set("[\n  1 /* a\n b */\n]", {"1"}, "2"), "[\n  1, /* a\n b */\n  2\n]");
    EXPECT_EQ(after_set("[\n1\r\n]", {"1"}, "2"), "[\n1,\r\n2\r\n]");
    EXPECT_EQ(after_set("[\n  1]", {"1"}, "2"), "[\n  1,\n  2]");
    EXPECT_EQ(after_set("{\n  // none\n}", {"a"}, "2"), "{\n  // none\n  \"a\": 2\n}");
    EXPECT_EQ(after_set("[1]", {"3"}, "2"),
              "test.json:1: found [1]; expected a value that can hold '3'");
}

TEST(JsonEditor, RemovingTakesTheCommaAndTheEmptyLineAndLeavesComments) {
    EXPECT_EQ(after_remove("[1, 2, 3]", {"1"}), "[1, 3]");
    EXPECT_EQ(after_remove("[1, 2, 3]", {"2"}), "[1, 2]");
    EXPECT_EQ(after_remove("[\r\n 1, // one\r\n 2\r\n]", {"1"}), "[\r\n 1 // one\r\n]");
    EXPECT_EQ(after_remove("[\n 1, // one\n 2\n]", {"0"}), "[\n // one\n 2\n]");
    EXPECT_EQ(after_remove("[1]", {"7"}), "[1]");
}

TEST(JsonEditor, TheEncodingStays) {
    EXPECT_EQ(after_set("\xef\xbb\xbf[1]", {"0"}, "\"ö\""), "\xef\xbb\xbf[\"ö\"]");
    EXPECT_EQ(after_set("{\"\xf6\": 1}\x1a", {"ö"}, "\"😀\""),
              "{\"\xf6\": \"\\ud83d\\ude00\"}\x1a");
    // The low byte of U+0122 is a quote.
    EXPECT_EQ(after_set("\xff\xfe[\0\"\0\"\x01\"\0,\0"s + "1\0]\0"s, {"1"}, "2"),
              "\xff\xfe[\0\"\0\"\x01\"\0,\0"s + "2\0]\0"s);
    EXPECT_EQ(after_set("\0[\0]"s, {"0"}, "2"), "\0[\0"s + "2\0]"s);
}

/// Makes documents, and writes them with any layout.
class Scribe {
public:
    explicit Scribe(std::uint64_t seed) : random_(seed, "json") {}

    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random_.bits() % count);
    }

    Json value(int depth) {
        const std::size_t kind = below(depth > 0 ? 6 : 3);
        if (kind == 0) return {Json::Kind::number, std::to_string(below(1000))};
        if (kind == 1) return {Json::Kind::string, one_of({"", "a\\", "\"}", "// ö", "*/,"})};
        if (kind == 2) return {Json::Kind::boolean, "true"};
        Json whole{kind == 3 ? Json::Kind::array : Json::Kind::object};
        for (std::size_t left = below(4); left > 0; --left) {
            whole.items.push_back(value(depth - 1));
            if (kind != 3) whole.items.back().key = key();
        }
        return whole;
    }

    std::string key() { return one_of({"k", "\"", "ö/", "]:"}) + std::to_string(++keys_); }

    /// It notes where `wanted` stands, from its key on and alone.
    void write(const Json& json, const Json* wanted) {
        if (&json == wanted) begin = text.size();
        const bool is_object = json.kind == Json::Kind::object;
        if (is_object || json.kind == Json::Kind::array) {
            text += is_object ? '{' : '[';
            for (const Json& item : json.items) {
                if (&item != json.items.data()) text += ',';
                gap();
                if (&item == wanted) key_begin = text.size();
                if (is_object) {
                    write({Json::Kind::string, item.key}, nullptr);
                    gap();
                    text += ':';
                    gap();
                }
                write(item, wanted);
                gap();
            }
            gap();
            text += is_object ? '}' : ']';
        } else {
            text += print_json(json);
            text.pop_back();
        }
        if (&json == wanted) end = text.size();
    }

    void gap() {
        for (std::size_t left = below(3); left > 0; --left)
            text +=
                one_of({" ", "\t", "\n  ", "\r\n", "\r", "/* #\"],\n */", "// #{, \"\n", "/***/"});
    }

    std::string text;
    std::size_t key_begin = 0;
    std::size_t begin = 0;
    std::size_t end = 0;

private:
    std::string one_of(std::initializer_list<const char*> texts) {
        return texts.begin()[below(texts.size())];
    }

    Random random_;
    int keys_ = 0;
};

std::string without_layout(std::string text) {
    std::erase_if(text, [](char letter) { return " \t\r\n,"s.find(letter) != std::string::npos; });
    return text;
}

bool is_subsequence(std::string_view part, std::string_view whole) {
    for (const char letter : whole)
        if (part.starts_with(letter)) part.remove_prefix(1);
    return part.empty();
}

TEST(JsonEditor, AnyChangeAgreesWithTheTreeAndTouchesNothingElse) {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        SCOPED_TRACE(seed);
        Scribe scribe(seed);
        Json document = scribe.value(3);
        Json* whole = nullptr;
        Json* target = &document;
        JsonPath path;
        while (!target->items.empty() && scribe.below(4) > 0) {
            const std::size_t index = scribe.below(target->items.size());
            whole = std::exchange(target, &target->items[index]);
            path.push_back(whole->kind == Json::Kind::array ? std::to_string(index) : target->key);
        }
        scribe.gap();
        scribe.write(document, target);
        scribe.gap();
        const std::string& before = scribe.text;
        const std::string tail = before.substr(scribe.end);
        JsonEditor editor = editor_of(before);
        Json value = scribe.value(1);

        if (seed % 3 == 0 && whole != nullptr) {
            must(editor.remove(path));
            whole->items.erase(whole->items.begin() + (target - whole->items.data()));
            EXPECT_EQ(without_layout(text_in(editor)),
                      without_layout(before.substr(0, scribe.key_begin) + tail));
            EXPECT_TRUE(is_subsequence(text_in(editor), before));
        } else {
            const bool appends = seed % 3 == 1 && target->kind >= Json::Kind::array;
            value.key = !appends                             ? target->key
                        : target->kind == Json::Kind::object ? scribe.key()
                                                             : "";
            if (appends)
                path.push_back(value.key.empty() ? std::to_string(target->items.size())
                                                 : value.key);
            must(editor.set(path, value));
            (appends ? target->items.emplace_back() : *target) = value;
            EXPECT_THAT(text_in(editor),
                        testing::AllOf(testing::StartsWith(before.substr(0, scribe.begin)),
                                       testing::EndsWith(tail)));
            EXPECT_TRUE(!appends || is_subsequence(before, text_in(editor)));
        }
        ASSERT_EQ(print_json(*editor_of(text_in(editor)).find({})), print_json(document)) << before;
    }
}

}  // namespace
}  // namespace loam::json_editing
