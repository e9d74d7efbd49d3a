#pragma once

// What the cells of a sand world are made of. A .materials file extends the built-in ones;
// docs/sand.md describes it.

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/result.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace loam {

/// A place in a Materials. The built-in ones never change. A game's own move if its file is
/// reordered, so keep their names in a state that is to be saved, and `find` them.
enum class MaterialId : std::uint8_t {};

namespace materials {
inline constexpr MaterialId air{0};
inline constexpr MaterialId stone{1};
inline constexpr MaterialId earth{2};
inline constexpr MaterialId sand{3};
inline constexpr MaterialId water{4};
inline constexpr MaterialId wood{5};
inline constexpr MaterialId lava{6};
inline constexpr MaterialId player{7};
inline constexpr MaterialId steam{8};
inline constexpr MaterialId fire{9};
inline constexpr MaterialId glass{10};
inline constexpr MaterialId ice{11};
inline constexpr MaterialId oil{12};
inline constexpr MaterialId acid{13};
inline constexpr MaterialId spark{14};
inline constexpr MaterialId smoke{15};
inline constexpr MaterialId iron{16};
/// All that lies outside a world, and under Rubble what a RigidBody fills. It can be read, but not
/// painted, nor painted over.
inline constexpr MaterialId wall{255};
}  // namespace materials

inline constexpr std::uint8_t ambient_temperature = 20;

enum class Motion : std::uint8_t {
    fixed,
    falling,  ///< Straight down, as a solid.
    powder,
    liquid,
    gas,
};

/// The pattern in a material's colour.
enum class Grain : std::uint8_t { none, noise, blotches, fibres, flicker };

struct PhaseChange {
    std::uint8_t at = 0;
    std::string into{};
    /// Of the new cell. Without one, it is that material's own.
    std::optional<std::uint8_t> temperature{};
};

struct MaterialInfo {
    std::string name{};

    Color color{};
    Grain texture = Grain::none;
    std::uint8_t variation = 0;  ///< How far the texture strays from the colour, either way.
    std::uint8_t light = 0;
    std::uint8_t light_blocked = 255;
    std::uint8_t light_reflected = 0;  ///< Of 255.

    Motion motion = Motion::fixed;
    /// From 1 to 254. What moves sinks into a liquid or a gas that has less; air has 8.
    std::uint8_t density = 200;
    bool sloshes = true;  ///< As a liquid, a pool of it swings from side to side.

    std::uint8_t temperature = ambient_temperature;
    /// A cell closes this many 1,024ths of the gap to its neighbours' mean in a tick.
    std::uint8_t conduction = 60;
    /// That mean counts as this many 256ths nearer to ambient.
    std::uint8_t heat_loss = 0;
    /// It keeps its temperature while all neighbours are within these two, and otherwise follows
    /// the one that is furthest out.
    std::optional<std::array<std::uint8_t, 2>> steady{};
    std::optional<PhaseChange> when_hot{};   ///< Melting, boiling or igniting: at that or more.
    std::optional<PhaseChange> when_cold{};  ///< At that or less.

    std::uint8_t flammability = 0;
    std::uint8_t acid_resistance = 255;
    bool corrodes = false;
    /// The least and the most ticks before it turns into air. Its health counts them down.
    std::optional<std::array<std::uint8_t, 2>> lifetime{};

    /// Against digging and blasts. Without one, it follows from density and acid_resistance.
    std::optional<std::uint8_t> hardness{};
    /// Under Rubble, it never falls and holds up all that is joined to it.
    bool anchor = false;
    /// A piece of up to 400 cells shatters if it strikes at this many cells a second, and a larger
    /// one sooner. With 0 it hardly ever does.
    std::uint16_t shatters_at = 220;

    [[nodiscard]] bool is_fluid() const {
        return motion == Motion::liquid || motion == Motion::gas;
    }
};

namespace detail {
struct MaterialBook;
class SandAccess;
}  // namespace detail

/// A whole set of materials and their rules. It never changes, and copies share it.
class Materials {
public:
    static constexpr std::size_t limit = 255;

    /// The built-in ones.
    Materials();
    /// Those, and what the text of a .materials file adds and changes. Errors name `source`.
    [[nodiscard]] static Result<Materials> parse(std::string_view text, std::string_view source);

    /// By id.
    [[nodiscard]] std::span<const MaterialInfo> all() const;
    [[nodiscard]] bool has(MaterialId id) const {
        return static_cast<std::size_t>(id) < all().size();
    }
    /// For `materials::wall`, or any other that it does not have: a fixed one that nothing affects.
    [[nodiscard]] const MaterialInfo& operator[](MaterialId id) const;
    [[nodiscard]] Result<MaterialId> find(std::string_view name) const;

    /// From 0 to 3.
    [[nodiscard]] int attraction(MaterialId first, MaterialId second) const;
    /// Equal for sets from the same text.
    [[nodiscard]] std::uint64_t hash() const;

private:
    friend class Sand;
    friend detail::SandAccess;
    explicit Materials(std::shared_ptr<const detail::MaterialBook> book) : book_(std::move(book)) {}

    std::shared_ptr<const detail::MaterialBook> book_;
};

class Assets;
/// A cache calls it by itself, to load .materials files.
void add_default_loader(Assets& assets, Handle<Materials> tag);

}  // namespace loam
