#pragma once

#include <loam/core/any.hpp>
#include <loam/ecs/world.hpp>

namespace loam {

namespace detail {
class Blueprint;
}

/// How one scene gives way to the next: the picture is covered, the scenes swap, and it is
/// uncovered. It runs on unscaled time. The default one is a plain cut.
struct Transition {
    std::string style{};  ///< "fade", "wipe", or a style that the game has given to its App.
    float seconds = 0;    ///< For covering, and as long again for uncovering.
    Color color = colors::black;

    [[nodiscard]] static Transition fade(float seconds = 0.25F, Color color = colors::black) {
        return {"fade", seconds, color};
    }
    [[nodiscard]] static Transition wipe(float seconds = 0.3F, Color color = colors::black) {
        return {"wipe", seconds, color};
    }
};

/// Which scene is running, and the way to the next. It is state, and a system's parameter.
class Scenes {
public:
    /// Switches at the end of the tick, or once the transition has covered the picture. During a
    /// transition it only changes where that leads. Going to the current scene starts it anew.
    void go(std::string_view scene, const Transition& transition = {}) {
        request(scene, {}, transition);
    }

    /// `argument` has the type that the scene's function takes.
    template <class Argument>
        requires(!std::is_same_v<Argument, Transition>)
    void go(std::string_view scene, const Argument& argument, const Transition& transition = {}) {
        request(scene, AnyRef::to(argument), transition);
    }

    /// Starts the current scene anew, with the same argument.
    void restart(const Transition& transition = {}) {
        request(flow_.scene, argument_.ref(), transition);
    }

    [[nodiscard]] std::string_view current() const { return flow_.scene; }
    /// How many have started, the current one included.
    [[nodiscard]] std::uint64_t count() const { return flow_.scenes_started; }
    /// Whether a switch is waiting, from `go` until the scenes swap.
    [[nodiscard]] bool switching() const { return flow_.switching; }

    /// The last transition that was begun.
    [[nodiscard]] const Transition& transition() const { return flow_.transition; }
    /// How much of the picture it covers, from 0 to 1, at `alpha` of the way through the last tick.
    [[nodiscard]] float coverage(float alpha = 1) const;

private:
    friend class Simulation;

    struct Flow {
        static constexpr std::string_view saved_name = "loam::Scenes::Flow";

        std::string scene;
        std::uint64_t scenes_started = 0;
        bool switching = false;
        std::string next_scene;
        Transition transition;
        int cover_ticks = 0;
        int covered = 0;  ///< From 0 to cover_ticks.
        int covered_before = 0;
    };

    void request(std::string_view scene, AnyRef argument, const Transition& transition);
    /// Moves the transition on by a tick. True if it is time to swap.
    bool advance();
    /// Makes the next scene the current one.
    void arrive();

    Flow flow_;
    Any argument_;
    Any next_argument_;
    // The persistent resources as the scene found them. A restore runs the scene's function on
    // these, so that it adds the same systems, with the same captures and options.
    std::shared_ptr<const WorldSnapshot> inheritance_;
    // What that function gave, with the ids that its entities have now. Saves carry it.
    std::shared_ptr<const detail::Blueprint> baseline_;
    bool in_tick_ = false;
};

}  // namespace loam
