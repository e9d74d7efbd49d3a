#pragma once

// System parameters for events, which are plain structs.

#include <loam/ecs/world.hpp>

namespace loam {

template <class Event>
class EventWriter {
public:
    explicit EventWriter(World& world) : world_(&world) {}

    void send(const Event& event) const { world_->send(event); }

private:
    World* world_;
};

/// The events that were sent since this system last ran, oldest first. Every reader sees each event
/// exactly once: events wait for a system that is paused or not due, but not for one that is
/// disabled, or skipped for want of a Single.
template <class Event>
class EventReader {
public:
    class Iterator {
    public:
        Iterator(const AnyArray& channel, std::size_t index) : channel_(&channel), index_(index) {}

        /// A copy, so that the loop may send more events of the same type.
        Event operator*() const {
            return detail::element<const Event>(const_cast<void*>(channel_->at(0)), index_);
        }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const AnyArray* channel_;
        std::size_t index_;
    };

    EventReader(const AnyArray& channel, std::size_t first, std::size_t end)
        : channel_(&channel), first_(first), end_(end) {}

    [[nodiscard]] Iterator begin() const { return {*channel_, first_}; }
    [[nodiscard]] Iterator end() const { return {*channel_, end_}; }
    [[nodiscard]] std::size_t size() const { return end_ - first_; }
    [[nodiscard]] bool empty() const { return end_ == first_; }

private:
    const AnyArray* channel_;
    std::size_t first_;
    std::size_t end_;
};

/// Has the system called at the moment when such an event is sent, instead of every tick.
template <class Event>
class OnEvent {
public:
    explicit OnEvent(const Event& event) : event_(&event) {}

    const Event& operator*() const { return *event_; }
    const Event* operator->() const { return event_; }

private:
    const Event* event_;
};

}  // namespace loam
