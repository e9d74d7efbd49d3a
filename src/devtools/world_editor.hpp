#pragma once

#include "tuned_fields.hpp"
#include "tuned_files.hpp"
#include "undo_history.hpp"

#include <map>

namespace loam::detail {

/// Where an entity came from: a prefab in the assets folder, and its place in that file.
struct Origin {
    std::string file;
    std::size_t item = 0;
};

/// What all parts of the tools share: the selection, the way by which edits reach the game, their
/// history, and the last message to the user.
class WorldEditor final : public EditListener {
public:
    /// What it keeps while the game gets new code.
    struct Note {
        struct Copy {
            Entity entity{};
            Origin origin{};
        };

        std::optional<std::uint64_t> scene{};
        std::string history{};
        std::vector<TunedField> tuned{};
        std::vector<Copy> copies{};
    };

    explicit WorldEditor(App& app) : app_(app) {}

    [[nodiscard]] App& app() const { return app_; }
    [[nodiscard]] const World& world() const { return app_.simulation().world(); }
    [[nodiscard]] UndoHistory& history() { return history_; }
    [[nodiscard]] const EditTarget& target() const { return target_; }
    /// False during a replay.
    [[nodiscard]] bool can_edit() const { return app_.flags().replay.empty(); }

    /// See Devtools for these.
    [[nodiscard]] Entity selected() const;
    [[nodiscard]] std::vector<Entity> selection() const;
    void select(std::vector<Entity> entities);
    void send(AnyRef command);
    template <class Command>
    void edit(const Command& command) {
        send(AnyRef::to(command));
    }

    /// Adds it to the selection, or takes it out.
    void toggle(Entity entity);
    void destroy_selection();
    /// The copies lie on their originals, and become the selection.
    void duplicate_selection();
    void undo();
    void redo();
    /// Takes back what the drag that is under way has done.
    void cancel_gesture() { deliver(history_.cancel()); }

    /// A copy has that of its original.
    [[nodiscard]] std::optional<Origin> origin_of(Entity entity) const;
    /// The world as its scene began. Null after a load.
    [[nodiscard]] const WorldSnapshot* scene_start() const {
        return scene_start_ ? &*scene_start_ : nullptr;
    }

    /// Shows a line over the game for a few seconds.
    void tell(std::string text);
    void complain(const Error& error);
    void show_notice();

    [[nodiscard]] Note to_note() const;
    /// Where the new code gives an edited field another value, the field takes that.
    void read_note(Note note);

    /// Between frames. `open` says whether the tools are.
    void follow_loop(bool open);
    void after_tick();
    void after_load();
    void after_seek();
    /// Looks whether another scene has begun.
    void notice_scene();

private:
    void spawned(std::span<const Entity> entities) override;
    void skipped(const Error& reason) override;
    void deliver(const AnyList& commands);
    void deliver(AnyRef command);

    App& app_;
    EditTarget target_{app_};
    UndoHistory history_{app_, target_};
    TunedFields tuned_fields_{app_, target_};
    TuningWatch tuning_watch_;
    std::vector<Entity> selection_;  ///< With the dead, whom a rewind may bring back.
    std::uint64_t selected_in_scene_ = 0;
    std::vector<std::vector<Entity>> spawned_;
    std::map<Entity, Origin> inherited_origins_;
    std::optional<std::uint64_t> scene_;
    std::optional<WorldSnapshot> scene_start_;

    std::string notice_;
    bool notice_is_trouble_ = false;
    float notice_seconds_ = 0;
};

}  // namespace loam::detail
