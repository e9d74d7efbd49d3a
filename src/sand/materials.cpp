#include "cell_view.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam {
namespace detail {

/// cmake/Embed.cmake writes the definition.
extern const std::string_view built_in_materials;

namespace {

const MaterialInfo& wall_info() {
    static const MaterialInfo wall{.name = "wall", .color = colors::black, .conduction = 0};
    return wall;
}

std::uint8_t traits_of(MaterialId id, const MaterialInfo& info, const MaterialBook::Links& links) {
    const auto when = [](bool holds, std::uint8_t bit) { return holds ? bit : std::uint8_t{0}; };
    const bool is_fire = id == materials::fire;
    return when(info.motion == Motion::fixed, trait::fixed) |
           when(info.motion == Motion::powder, trait::powder) |
           when(info.motion == Motion::liquid, trait::liquid) |
           when(info.motion == Motion::gas && id != materials::air && !is_fire, trait::drifts) |
           when(info.steady.has_value(), trait::steady) |
           when(is_fire || info.lifetime, trait::ages) |
           when(info.corrodes || !links.reactions.empty(), trait::touches) |
           when(std::ranges::max(links.attraction) > 0, trait::clings);
}

CellKind kind_of(Motion motion) {
    if (motion == Motion::fixed) return CellKind::structure;
    if (motion == Motion::liquid) return CellKind::liquid;
    return motion == Motion::gas ? CellKind::gas : CellKind::grain;
}

std::shared_ptr<const MaterialBook> built_in_book() {
    static const auto shared = [] {
        MaterialBook book;
        if (const Result<> read = extend(book, built_in_materials, "built_in.materials"); !read)
            panic("{}", read.error().message);
        book.tabulate();
        return std::make_shared<const MaterialBook>(std::move(book));
    }();
    return shared;
}

}  // namespace

void MaterialBook::tabulate() {
    tables = {.sixteens = static_cast<int>(infos.size() + 15) / 16};
    for (std::size_t id = 0; id < tables.weight.size(); ++id) {
        const MaterialInfo& info = id < infos.size() ? infos[id] : wall_info();
        tables.weight[id] = info.motion == Motion::fixed ? 0 : info.density;
        tables.yield[id] = info.is_fluid() ? info.density : 255;
        if (id < infos.size())
            tables.traits[id] = traits_of(static_cast<MaterialId>(id), info, links[id]);
        tables.conduction[id] = info.conduction;
        tables.heat_kept[id] = 255 - info.heat_loss;
        tables.steady_from[id] = info.steady ? info.steady->front() : 0;
        tables.steady_to[id] = info.steady ? info.steady->back() : 255;
        tables.coolest[id] = info.when_cold ? info.when_cold->at + 1 : 0;
        tables.hottest[id] = info.when_hot ? info.when_hot->at - 1 : 255;
        tables.kinds[id] = static_cast<std::uint8_t>(kind_of(info.motion));
        tables.densities[id] = info.density;
        tables.anchors[id] = info.anchor || id >= infos.size() ? 1 : 0;
    }
}

Result<MaterialId> find_material(const MaterialBook& book, std::string_view name) {
    const auto found = std::ranges::find(book.infos, name, &MaterialInfo::name);
    if (found != book.infos.end()) return static_cast<MaterialId>(found - book.infos.begin());
    std::vector<std::string_view> known;
    known.reserve(book.infos.size());
    for (const MaterialInfo& info : book.infos) known.emplace_back(info.name);
    return fail("there is no material '{}'{}", name, suggest(name, known));
}

}  // namespace detail

Materials::Materials() : book_(detail::built_in_book()) {}

Result<Materials> Materials::parse(std::string_view text, std::string_view source) {
    auto book = std::make_shared<detail::MaterialBook>(*detail::built_in_book());
    return detail::extend(*book, text, source).map([&] {
        book->tabulate();
        book->text = text;
        book->hash = hash_bytes(std::as_bytes(std::span(text)));
        return Materials(std::move(book));
    });
}

std::span<const MaterialInfo> Materials::all() const {
    return book_->infos;
}

const MaterialInfo& Materials::operator[](MaterialId id) const {
    return has(id) ? book_->infos[detail::byte_of(id)] : detail::wall_info();
}

Result<MaterialId> Materials::find(std::string_view name) const {
    return detail::find_material(*book_, name);
}

int Materials::attraction(MaterialId first, MaterialId second) const {
    return has(first) ? book_->links[detail::byte_of(first)].attraction[detail::byte_of(second)]
                      : 0;
}

std::uint64_t Materials::hash() const {
    return book_->hash;
}

}  // namespace loam
