#pragma once

// A bad network between two machines, and the Peers that each of them plays through.

#include <loam/core/random.hpp>
#include <loam/sim/peers.hpp>

#include <deque>
#include <map>

namespace sandpit {

using namespace loam;

/// Each repeats all input that the other side has not confirmed, so a lost one costs only time.
struct Packet {
    std::uint64_t awaited_tick = 0;  ///< The first that the sender lacks.
    std::uint64_t first_tick = 0;
    std::vector<Bytes> inputs;
};

struct LinkQuality {
    int delay = 6;   ///< In ticks, one way.
    int jitter = 4;  ///< Up to this many more, so packets overtake each other.
    float loss = 0.1F;
};

/// One direction of the network.
struct Link {
    LinkQuality quality;
    Random random;
    std::deque<Bytes> unconfirmed{};
    std::uint64_t first_unconfirmed = 0;
    std::uint64_t awaited_back = 0;                   ///< What its sender lacks in return.
    std::multimap<std::int64_t, Packet> under_way{};  ///< By the time of their arrival.
    std::int64_t now = 0;

    /// Sends a packet, and lets a tick pass.
    void carry() {
        ++now;
        if (random.chance(quality.loss)) return;
        under_way.emplace(
            now + quality.delay + random.integer(0, quality.jitter),
            Packet{awaited_back, first_unconfirmed, {unconfirmed.begin(), unconfirmed.end()}});
    }
};

class Network {
public:
    /// Forgets all that is under way, for a game that goes on from that tick.
    void reset(LinkQuality quality, std::uint64_t seed, std::uint64_t tick) {
        for (int player = 0; player < 2; ++player)
            links_[player] = {.quality = quality,
                              .random = Random(seed, player == 0 ? "there" : "back"),
                              .first_unconfirmed = tick};
    }

    void pass_tick() {
        for (Link& link : links_) link.carry();
    }

    /// For the machine at which that player sits.
    [[nodiscard]] Peers peers_of(int me) {
        return {.local = {me},
                .window = 20,
                .send =
                    [this, me](int /*player*/, std::uint64_t /*tick*/, const InputFrame& input) {
                        links_[me].unconfirmed.push_back(input.to_bytes());
                    },
                .receive = [this, me](PlayerInputs& inputs) { return receive(me, inputs); }};
    }

private:
    Result<> receive(int me, PlayerInputs& inputs) {
        const int other = 1 - me;
        Link& in = links_[other];
        Link& out = links_[me];
        while (!in.under_way.empty() && in.under_way.begin()->first <= in.now) {
            Packet packet = std::move(in.under_way.extract(in.under_way.begin()).mapped());
            for (; out.first_unconfirmed < packet.awaited_tick; ++out.first_unconfirmed)
                out.unconfirmed.pop_front();
            for (const Bytes& bytes : packet.inputs) {
                Result<> taken =
                    InputFrame::from_bytes(bytes).and_then([&](const InputFrame& input) {
                        return inputs.set_input(other, packet.first_tick++, input);
                    });
                if (!taken) return taken;
            }
        }
        out.awaited_back = inputs.awaited_tick(other);
        return {};
    }

    std::array<Link, 2> links_;
};

}  // namespace sandpit
