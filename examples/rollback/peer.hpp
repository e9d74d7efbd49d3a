#pragma once

// One machine of a match, and a bad network between two of them.

#include "sandpit.hpp"

#include <loam/sim/rollback.hpp>

#include <deque>
#include <map>

namespace sandpit {

/// Each repeats all input that the other side has not confirmed, so a lost one costs only time.
struct Packet {
    std::uint64_t awaited_tick = 0;  ///< The first that the sender lacks.
    std::uint64_t first_tick = 0;
    std::vector<Bytes> inputs;
};

class Peer {
public:
    Peer(int player, std::uint64_t seed)
        : game({.scenes = {{"sandpit", set_up}}, .seed = seed}), player_(player) {
        require(game.start().has_value(), "the sandpit did not start");
        rollback.emplace(game, RollbackOptions{.players = 2, .window = 20});
    }

    Result<> receive(const Packet& packet) {
        for (; first_unconfirmed_ < packet.awaited_tick; ++first_unconfirmed_)
            unconfirmed_.pop_front();
        std::uint64_t tick = packet.first_tick;
        for (const Bytes& bytes : packet.inputs) {
            Result<> taken = InputFrame::from_bytes(bytes).and_then([&](const InputFrame& input) {
                return rollback->set_input(1 - player_, tick++, input);
            });
            if (!taken) return taken;
        }
        return {};
    }

    /// It stands still while the other side is too far behind.
    Result<> play(const InputFrame& input) {
        if (!rollback->ready()) return {};
        unconfirmed_.push_back(input.to_bytes());
        return rollback->set_input(player_, game.ticks(), input).and_then([&] {
            return rollback->tick();
        });
    }

    [[nodiscard]] Packet packet() const {
        return {rollback->awaited_tick(1 - player_),
                first_unconfirmed_,
                {unconfirmed_.begin(), unconfirmed_.end()}};
    }

    Simulation game;
    std::optional<Rollback> rollback;

private:
    int player_;
    std::deque<Bytes> unconfirmed_;
    std::uint64_t first_unconfirmed_ = 0;
};

struct LinkQuality {
    int delay = 6;   ///< In ticks, one way.
    int jitter = 4;  ///< Up to this many more, so packets overtake each other.
    float loss = 0.1F;
};

/// One direction of the network.
class Link {
public:
    Link(LinkQuality quality, Random random) : quality_(quality), random_(random) {}

    /// Takes a packet, lets a tick pass, and hands over those that arrive.
    Result<> carry(Packet packet, Peer& receiver) {
        if (!random_.chance(quality_.loss))
            under_way_.emplace(now_ + quality_.delay + random_.integer(0, quality_.jitter),
                               std::move(packet));
        for (auto due = under_way_.extract(now_); due; due = under_way_.extract(now_))
            if (Result<> received = receiver.receive(due.mapped()); !received) return received;
        ++now_;
        return {};
    }

private:
    LinkQuality quality_;
    Random random_;
    std::multimap<std::int64_t, Packet> under_way_;  ///< By the tick of their arrival.
    std::int64_t now_ = 0;
};

}  // namespace sandpit
