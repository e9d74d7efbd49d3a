#include "editor.hpp"

#include <loam/core/log.hpp>

#include <exception>

namespace loam {

using detail::Movable;

Commands::Spawned Commands::queue_values(Operation operation, Target target,
                                         std::span<const Movable> values) {
    // One more, for a child's Parent.
    auto* const kept = static_cast<Movable*>(
        arena_.allocate((values.size() + 1) * sizeof(Movable), alignof(Movable)));
    std::size_t count = 0;
    const auto keep = [&](Movable value) {
        if (value.value != nullptr) {
            void* const memory = arena_.allocate(value.type->size, value.type->alignment);
            value.type->move(memory, value.value);
            value.value = memory;
        }
        ::new (kept + count++) Movable(value);
    };
    for (const Movable& value : values) keep(value);
    if (Parent parent; operation == Operation::spawn && target.spawn) keep(detail::movable(parent));

    commands_.push_back({operation, target, {kept, count}});
    return {*this, commands_.size() - 1};
}

void Commands::apply(World& world) {
    // By index, because a command may queue more.
    for (std::size_t index = 0; index < commands_.size(); ++index) {
        try {
            if (const Result<> done = execute(index, world); !done)
                log_error("a command failed: {}", done.error().message);
        } catch (const std::exception& exception) {
            log_error("a command failed: {}", exception.what());
        }
    }
    clear();
}

Result<> Commands::execute(std::size_t index, World& world) {
    detail::Editor& editor = detail::Editor::of(world);
    const Command command = commands_[index];
    const Entity entity =
        command.target.spawn ? commands_[*command.target.spawn].spawned : command.target.entity;
    // Inside a loop the world queues each change again, and looks at its entity when the loop ends.
    const bool gone = !editor.in_loop() && !world.alive(entity);
    if (command.target.spawn && gone) return {};

    switch (command.operation) {
    case Operation::spawn: {
        if (command.target.spawn)
            static_cast<Parent*>(command.values.back().value)->entity = entity;
        const Entity spawned = editor.spawn(command.values);
        commands_[index].spawned = spawned;
        break;
    }
    case Operation::spawn_reserved: editor.spawn_reserved(entity, command.values); break;
    case Operation::add:
        if (!gone) editor.add(entity, command.values.front());
        break;
    case Operation::remove: editor.remove(entity, *command.values.front().type); break;
    case Operation::destroy: editor.destroy(entity); break;
    case Operation::activate:
    case Operation::deactivate:
        editor.set_active(entity, command.operation == Operation::activate);
        break;
    case Operation::send:
        editor.send({command.values.front().type, command.values.front().value});
        break;
    case Operation::call: return command.call.invoke(command.call.function, world, entity);
    }
    return {};
}

void Commands::clear() {
    for (const Command& command : commands_) {
        for (const Movable& value : command.values)
            if (value.value != nullptr) value.type->destroy(value.value);
        if (command.call.destroy != nullptr) command.call.destroy(command.call.function);
    }
    commands_.clear();
    arena_.reset();
}

}  // namespace loam
