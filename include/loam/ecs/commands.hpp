#pragma once

#include <loam/core/any.hpp>
#include <loam/ecs/detail/in_place.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/ecs/labels.hpp>

namespace loam {

class World;

namespace detail {
class Editor;
}

/// Changes to make later, in the order in which they were queued. A system's are applied at the end
/// of its stage. A command on an entity that has died by then is skipped.
class Commands {
    /// An entity, or the result of this buffer's command number `spawn`.
    struct Target {
        Entity entity{};
        std::optional<std::size_t> spawn{};
    };

public:
    /// An entity that will be spawned. It has no id yet, because ids must not depend on which
    /// thread asks first. Use it before the system returns.
    class Spawned {
    public:
        template <class Component>
        Spawned add(Component component) const {
            commands_->queue(Operation::add, target_, {detail::movable(component)});
            return *this;
        }
        template <class Component>
        Spawned add(const detail::InPlace<Component>& original) const {
            return add(detail::plain(original));
        }

        /// Spawns an entity with this one as its Parent, and returns the child.
        template <detail::Plain... Component>
        Spawned spawn_child(Component... components) const {
            return commands_->queue(Operation::spawn, target_, {detail::movable(components)...});
        }
        template <class... Value>
            requires detail::AnyInPlace<Value...>
        Spawned spawn_child(Value&&... values) const {
            return spawn_child(detail::plain(std::forward<Value>(values))...);
        }

        /// Calls `function(World&, Entity)` once the entity exists.
        template <class Function>
        Spawned then(Function function) const {
            commands_->queue_call(target_, std::move(function));
            return *this;
        }

    private:
        friend Commands;
        Spawned(Commands& commands, std::size_t spawn) : commands_(&commands), target_{{}, spawn} {}

        Commands* commands_;
        Target target_;
    };

    Commands() = default;
    Commands(Commands&&) noexcept = default;
    ~Commands() { clear(); }

    template <detail::Plain... Component>
    Spawned spawn(Component... components) {
        return queue(Operation::spawn, {}, {detail::movable(components)...});
    }
    template <class... Value>
        requires detail::AnyInPlace<Value...>
    Spawned spawn(Value&&... values) {
        return spawn(detail::plain(std::forward<Value>(values))...);
    }

    /// Adds the component, or replaces it.
    template <class Component>
    void add(Entity entity, Component component) {
        queue(Operation::add, {entity}, {detail::movable(component)});
    }
    template <class Component>
    void add(Entity entity, const detail::InPlace<Component>& original) {
        add(entity, detail::plain(original));
    }

    template <class Component>
    void remove(Entity entity) {
        queue(Operation::remove, {entity}, {{&detail::component_type<Component>()}});
    }

    void destroy(Entity entity) { queue(Operation::destroy, {entity}, {}); }
    void set_active(Entity entity, bool active) {
        queue(active ? Operation::activate : Operation::deactivate, {entity}, {});
    }

    template <class Event>
    void send(Event event) {
        queue(Operation::send, {}, {detail::movable(event)});
    }
    template <class Event>
    void send(const detail::InPlace<Event>& original) {
        send(detail::plain(original));
    }

    /// Calls `function(World&)`. If that returns an error or throws, the failure is logged and the
    /// commands after it still run.
    template <class Function>
    void run(Function function) {
        queue_call(
            {}, [call = std::move(function)](World& world, Entity) mutable { return call(world); });
    }

    [[nodiscard]] bool empty() const { return commands_.empty(); }
    /// Carries out every command, and empties the buffer.
    void apply(World& world);
    void clear();

private:
    friend detail::Editor;

    enum class Operation : std::uint8_t {
        spawn,
        spawn_reserved,
        add,
        remove,
        destroy,
        activate,
        deactivate,
        send,
        call,
    };

    struct Call {
        void* function = nullptr;
        Result<> (*invoke)(void* function, World&, Entity) = nullptr;
        void (*destroy)(void* function) = nullptr;
    };

    struct Command {
        Operation operation;
        Target target;
        std::span<detail::Movable> values{};
        Call call{};
        Entity spawned{};
    };

    Spawned queue(Operation operation, Target target,
                  std::initializer_list<detail::Movable> values) {
        return queue_values(operation, target, {values.begin(), values.size()});
    }
    Spawned queue_values(Operation operation, Target target,
                         std::span<const detail::Movable> values);

    template <class Function>
    void queue_call(Target target, Function function) {
        const auto invoke = [](void* stored, World& world, Entity entity) -> Result<> {
            Function& call = *static_cast<Function*>(stored);
            if constexpr (std::is_same_v<decltype(call(world, entity)), Result<>>) {
                return call(world, entity);
            } else {
                call(world, entity);
                return {};
            }
        };
        void* const memory = arena_.allocate(sizeof(Function), alignof(Function));
        commands_.push_back({Operation::call,
                             target,
                             {},
                             {::new (memory) Function(std::move(function)), invoke,
                              [](void* stored) { static_cast<Function*>(stored)->~Function(); }}});
    }

    Result<> execute(std::size_t index, World& world);

    Arena arena_;
    std::vector<Command> commands_;
};

}  // namespace loam
