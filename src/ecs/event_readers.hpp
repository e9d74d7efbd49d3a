#pragma once

// Which events wait for which readers. A reader is a cursor into its type's channel.

#include "system_record.hpp"

#include <atomic>

namespace loam::detail {

class EventReaders {
public:
    /// A reader that is held back finds at least this many of the newest events, and at most twice
    /// as many wait for it.
    static constexpr std::size_t backlog = 100'000;

    EventReaders(Store& store, std::deque<System>& systems) : store_(store), systems_(systems) {}

    void begin_step();
    /// The hook is skipped for want of a Single. Threads may call this for different systems.
    void skip(System& system, Hook& hook);
    /// Drops the events that nobody is going to read.
    void end_step();

    /// Whether a reader that is not disabled has ever gone without an event.
    [[nodiscard]] bool any_dropped() const { return any_dropped_; }

private:
    void drop_unread(System& system, const Hook& skipped);
    void limit_backlog(System& system, Argument& reader);
    void remove_read_events(AnyArray& channel);

    Store& store_;
    std::deque<System>& systems_;
    std::atomic<bool> any_dropped_ = false;
};

}  // namespace loam::detail
