#include "peer_link.hpp"

#include "timeline.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/cues.hpp>

#include <algorithm>

namespace loam::detail {

Result<LocalPlayers> local_players_of(const Peers& peers) {
    if (peers.players < 1 || peers.players > LocalPlayers::limit)
        return fail("Peers: found {} players; expected 1 to {}", peers.players,
                    LocalPlayers::limit);
    if (peers.window < 1 || std::cmp_greater(peers.window, Cues::remembered_ticks))
        return fail("Peers: found a window of {} ticks; expected 1 to {}", peers.window,
                    Cues::remembered_ticks);
    if (!peers.send || !peers.receive) return fail("Peers: give it both `send` and `receive`");
    LocalPlayers local{0};
    for (const int player : peers.local) {
        if (player < 0 || player >= peers.players || local.contains(player))
            return fail("Peers: found the local player {}; expected each of 0 to {} once at most",
                        player, peers.players - 1);
        local.bits |= std::uint64_t{1} << player;
    }
    return local;
}

PeerLink::PeerLink(std::shared_ptr<Timeline> timeline, const Peers& peers,
                   std::function<Result<>(const InputFrame&)> run)
    : Rollback(std::move(timeline), {peers.players, peers.window, peers.allows_edit},
               // Nobody waits for a spectator, who may fall far behind.
               peers.local.empty() ? 60 * ticks_per_second : 0, std::move(run)),
      peers_(peers) {}

Result<> PeerLink::go_to_confirmed() {
    const bool guessed = confirmed_ticks() < timeline_->simulation.ticks();
    return guessed ? timeline_->roll_back(confirmed_ticks()) : Result<>{};
}

Result<> PeerLink::share(const InputFrame& frame) {
    for (const int player : peers_.local) {
        const bool is_first = player == std::ranges::min(peers_.local);
        part_.clear();
        part_.pointer = is_first ? frame.pointer : Vec2{};
        for (const ActionValue& action : frame.actions)
            if (action.player == player) part_.set({action.action, 0, action.value});
        for (const AnyRef command : frame.commands) {
            const Sender* const sender = sender_of(command);
            if (sender != nullptr ? sender->player != player : !is_first) continue;
            if (accepts(player, command))
                part_.commands.push(command);
            else
                log_warning("{} was skipped: a game with peers takes no edits",
                            command.type->short_name());
        }
        if (Result<> set = set_input(player, present_, part_); !set) return set;
        peers_.send(player, present_, part_);
    }
    return {};
}

}  // namespace loam::detail
