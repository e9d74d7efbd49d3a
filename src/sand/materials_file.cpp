// Reads a .materials file.

#include "material_book.hpp"

#include <loam/core/text.hpp>
#include <loam/core/versioned_json.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

constexpr int format_version = 2;  ///< It only has more keys than the first.
/// Rules look this far from a cell, and a change wakes all within that reach.
constexpr int strongest_attraction = ChunkStore::margin - 1;

using Names = std::array<std::string, 2>;
using Pair = std::array<MaterialId, 2>;

struct WrittenReaction {
    Names of;
    Names into;
    float chance = 1;
};

struct WrittenAttraction {
    Names between;
    int force = 0;
};

std::string_view flaw_in(const MaterialInfo& info) {
    const auto backward = [](const auto& range) { return range && range->front() > range->back(); };
    if (info.density < 1 || info.density > 254) return "its density must be from 1 to 254";
    if (backward(info.steady) || backward(info.lifetime))
        return "a range must start with its lesser end";
    if (info.when_hot && info.when_hot->at == 0) return "it is always 0 or hotter";
    if (info.when_cold && info.when_cold->at == 255) return "it is always 255 or colder";
    if (info.when_hot && info.when_cold && info.when_hot->at <= info.when_cold->at)
        return "when_hot must come at more than when_cold";
    return {};
}

class FileReader {
public:
    FileReader(MaterialBook& book, std::string_view source) : book_(book), source_(source) {}

    Result<> read(const Json& file) {
        static constexpr std::array<std::string_view, 3> sections{"materials", "reactions",
                                                                  "attractions"};
        for (const Json& section : file.items) {
            if (std::ranges::count(sections, section.key) == 0)
                return refuse(section, format_text("unknown key '{}'{}", section.key,
                                                   suggest(section.key, sections)));
            if (section.key == sections[0] && section.kind != Json::Kind::object)
                return refuse(section, R"(expected an object, as in {"mud": {...}})");
            if (section.key != sections[0] && section.kind != Json::Kind::array)
                return refuse(section, "expected a list");
        }
        // All are named before any is linked, so that their order is free.
        return each(file.find("materials"), &FileReader::read_material)
            .and_then([&] { return each(file.find("materials"), &FileReader::link_phases); })
            .and_then([&] { return each(file.find("reactions"), &FileReader::read_reaction); })
            .and_then([&] { return each(file.find("attractions"), &FileReader::read_attraction); });
    }

private:
    [[nodiscard]] tl::unexpected<Error> refuse(const Json& json, std::string_view reason) const {
        return fail("{}:{}: {}", source_, json.line, reason);
    }

    Result<> each(const Json* section, Result<> (FileReader::*read_item)(const Json&)) {
        if (section == nullptr) return {};
        for (const Json& item : section->items)
            if (Result<> read = (this->*read_item)(item); !read) return read;
        return {};
    }

    [[nodiscard]] Result<Pair> find_both(const Json& json, const Names& names) const {
        Pair ids{};
        for (std::size_t index = 0; index < ids.size(); ++index) {
            const Result<MaterialId> id = find_material(book_, names[index]);
            if (!id) return refuse(json, id.error().message);
            ids[index] = *id;
        }
        return ids;
    }

    Result<> read_material(const Json& json) {
        auto info = std::ranges::find(book_.infos, json.key, &MaterialInfo::name);
        if (info == book_.infos.end()) {
            if (book_.infos.size() == Materials::limit)
                return refuse(json,
                              format_text("there can be {} materials in all", Materials::limit));
            info = book_.infos.insert(info, {.name = json.key});
            book_.links.emplace_back();
        }
        if (Result<> read = read_json(json, source_, type_of<MaterialInfo>(), &*info); !read)
            return read;

        std::string_view flaw = flaw_in(*info);
        if (info->name != json.key || json.key.empty()) flaw = "a material's key is its name";
        if (info == book_.infos.begin() && (info->motion != Motion::gas || info->lifetime))
            flaw = "it must stay a gas that lasts";
        if (!flaw.empty()) return refuse(json, format_text("{}: {}", json.key, flaw));
        return {};
    }

    Result<> link_phases(const Json& json) {
        const std::size_t id = byte_of(find_material(book_, json.key).value());
        const auto target = [&](const std::optional<PhaseChange>& change) {
            return change ? change->into : json.key;
        };
        const MaterialInfo& info = book_.infos[id];
        return find_both(json, {target(info.when_hot), target(info.when_cold)}).map([&](Pair ids) {
            book_.links[id].when_hot = ids[0];
            book_.links[id].when_cold = ids[1];
        });
    }

    Result<> read_reaction(const Json& json) {
        WrittenReaction written;
        if (Result<> read = read_json(json, source_, type_of<WrittenReaction>(), &written); !read)
            return read;
        const Result<Pair> of = find_both(json, written.of);
        const Result<Pair> into = find_both(json, written.into);
        if (!of || !into) return fail(of ? into.error() : of.error());
        const auto [first, second] = *of;
        if (first == second) return refuse(json, "a reaction needs two different materials");
        if (std::isnan(written.chance) || written.chance < 0 || written.chance > 1)
            return refuse(json, "a chance goes from 0 to 1");

        // It replaces an earlier reaction of the two, whichever was named first there.
        for (const auto& [one, other] : {*of, Pair{second, first}})
            std::erase_if(
                book_.links[byte_of(one)].reactions,
                [neighbour = other](const auto& old) { return old.neighbour == neighbour; });
        if (written.chance > 0)
            book_.links[byte_of(first)].reactions.push_back({second, *into, written.chance});
        return {};
    }

    Result<> read_attraction(const Json& json) {
        WrittenAttraction written;
        if (Result<> read = read_json(json, source_, type_of<WrittenAttraction>(), &written); !read)
            return read;
        if (written.force < 0 || written.force > strongest_attraction)
            return refuse(json, format_text("a force goes from 0 to {}", strongest_attraction));
        return find_both(json, written.between).map([&](Pair ids) {
            const auto force = static_cast<std::uint8_t>(written.force);
            book_.links[byte_of(ids[0])].attraction[byte_of(ids[1])] = force;
            book_.links[byte_of(ids[1])].attraction[byte_of(ids[0])] = force;
        });
    }

    MaterialBook& book_;
    std::string_view source_;
};

}  // namespace

Result<> extend(MaterialBook& book, std::string_view text, std::string_view source) {
    Result<Json> file = parse_json(text, source);
    if (!file) return fail(file.error());
    return take_version(*file, source, format_version).and_then([&](int /*version*/) {
        return FileReader(book, source).read(*file);
    });
}

}  // namespace loam::detail
