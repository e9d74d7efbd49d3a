#pragma once

#include "editor.hpp"
#include "event_readers.hpp"
#include "system_record.hpp"

#include <mutex>

namespace loam::detail {

/// The context of one call of a hook.
struct CallContext {
    const Epoch* now = nullptr;  ///< Null outside a tick, where writes leave no stamps.
    bool exclusive = true;       ///< Nothing else is running, and the structure may change.
    Entity entity{};
    const void* event = nullptr;
};

/// Gives hooks their arguments and calls them. Threads may call different systems at once.
class Caller {
public:
    Caller(World& world, const ScheduleOptions& options, Schedule& schedule,
           std::deque<System>& systems, EventReaders& readers)
        : world_(world), editor_(Editor::of(world)), options_(options), schedule_(schedule),
          systems_(systems), readers_(readers) {}

    /// Finds what stays in place for the life of the world: queries and event channels. It
    /// refuses a system of a tick that takes what is only for drawing.
    [[nodiscard]] Result<> bind(System& system);
    /// Finds the resources, services and systems, which may come and go. A missing one is a fault.
    bool resolve(const System& system, Hook& hook);
    /// False if the hook was skipped, or is a condition that does not hold.
    bool call(System& system, Hook& hook, const CallContext& context);
    /// The first fault since the last time.
    [[nodiscard]] Result<> take_fault();

private:
    [[nodiscard]] Result<void*> find_object(const System& system, const Argument& argument) const;
    bool has_singles(const System& system, const Hook& hook, const Call& call);
    void call_in_pieces(System& system, const Hook& hook, const Call& whole);
    void report(Error fault);

    World& world_;
    Editor& editor_;
    ScheduleOptions options_;
    Schedule& schedule_;
    std::deque<System>& systems_;
    EventReaders& readers_;
    std::mutex fault_mutex_;
    Result<> fault_;
};

}  // namespace loam::detail
