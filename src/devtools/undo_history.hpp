#pragma once

// Undo and redo. Both are further edits, so the game's time goes on, and recordings stay exact.

#include "edit_target.hpp"

#include <loam/sim/edits.hpp>

#include <variant>

namespace loam::detail {

/// The entities that one command has made.
struct SpawnOutcome {
    std::vector<Entity> entities;
    std::vector<Entity> originals;  ///< Of copies.
};

class UndoHistory {
public:
    UndoHistory(App& app, const EditTarget& target) : app_(app), target_(target) {}

    /// Notes how to take a command back, before it is sent. Commands are one step if they reach the
    /// same tick, or if they change the same fields until the gesture ends.
    void record(AnyRef command);
    /// Nothing is being dragged any more.
    void end_gesture() { in_gesture_ = false; }
    [[nodiscard]] bool in_gesture() const { return in_gesture_; }

    /// Whether commands still wait for their tick. Undo and redo must wait for that.
    [[nodiscard]] bool busy() const { return waiting_ != nullptr; }
    /// What the step was, as in "the change to Transform". Empty if there is none.
    [[nodiscard]] std::string_view next_undo() const;
    [[nodiscard]] std::string_view next_redo() const;
    /// These return the commands to send.
    [[nodiscard]] AnyList undo() { return reverse(done_, undone_); }
    [[nodiscard]] AnyList redo() { return reverse(undone_, done_); }
    /// Undoes the last step for good.
    [[nodiscard]] AnyList cancel();

    /// It gets what each spawning command of the tick has made, and returns those of its own.
    std::vector<SpawnOutcome> after_tick(std::span<const std::vector<Entity>> spawned);
    /// If the game goes on from there, the steps that came later never were.
    void after_seek() { sought_ = app_.simulation().ticks(); }
    /// Tuning outlives a scene, and so do its steps.
    void forget_scene();
    /// Drops the user's changes to that field, which something else has overruled.
    void forget_field(Entity entity, std::string_view type_name, std::string_view path);
    void clear();

    /// All steps, for another build of the game. It does not look at the state.
    [[nodiscard]] std::string to_note() const;
    /// Takes them over, but for those about a type or a field that the game no longer has.
    void read_note(std::string_view text);

    /// The user's commands for that entity, or with none for the resources, that are not undone.
    [[nodiscard]] AnyList edits_of(Entity entity) const;

private:
    struct PastField {
        Entity entity;
        const TypeInfo* type;
        std::string path;
        Any value;
    };
    struct PastEntity {
        Entity entity;
        std::vector<Any> components;
    };
    /// A command as the user gave it, and what it is about.
    struct Edit {
        Entity entity;
        std::string field;  ///< Empty unless it sets one.
        Any command;
    };
    struct Step {
        std::string label;
        std::vector<PastEntity> destroyed{};
        std::vector<std::variant<PastField, Any>> reversals{};  ///< They are sent last to first.
        std::vector<Edit> edits{};
        std::uint64_t tick = 0;  ///< The first state that has it.
    };
    /// An entity that is brought back has a new handle.
    struct Revival {
        std::uint64_t tick;
        Entity before;
        Entity after;
    };
    struct AwaitedSpawn {
        std::vector<Entity> originals;
        bool revives = false;
    };

    struct Note;

    AnyList reverse(std::vector<Step>& from, std::vector<Step>& to);
    [[nodiscard]] AnyList commands_of(const Step& step) const;
    void add_reversal(Step& step, AnyRef command);
    void add_past_field(Step& step, Entity entity, std::string_view type_name,
                        std::string_view path);
    void add_past_tuning(Step& step, const SetData& change);
    void add_past_entities(Step& step, Entity root);
    void drop_future();
    [[nodiscard]] Entity today(Entity entity) const;
    [[nodiscard]] Any today(Any value) const;
    [[nodiscard]] const World& world() const { return target_.world(); }

    App& app_;
    const EditTarget& target_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::vector<Revival> revivals_;
    std::vector<Step>* waiting_ = nullptr;  ///< The list whose last step the next tick makes.
    std::vector<AwaitedSpawn> awaited_;
    std::optional<std::uint64_t> sought_;
    bool in_gesture_ = false;
    bool reversing_ = false;  ///< What is waiting is an undo or a redo.
};

}  // namespace loam::detail
