#include "src/server/room_state.hpp"

#include <algorithm>

#include "src/server/tokens.hpp"

namespace crokinole {

std::size_t Attendance::watchers() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(present, [](const auto& each) { return each.second == kWatcher; }));
}

RoomState::RoomState(SeatingList seating, Game played, Seconds now)
    : list(std::move(seating)),
      game(std::move(played)),
      attendance{.opened_at = now},
      clock_left(list.plan.house.shot_clock) {
  game.setup.terms = list.plan.house.terms();
}

RoomStage RoomState::stage() const {
  if (list.free_seat()) return RoomStage::lobby;
  return game.claimed || game.match().standing.over ? RoomStage::over : RoomStage::playing;
}

bool RoomState::holds(int holder, Player player) const {
  const SeatHolder* held = list.holder_of(player);
  return held != nullptr && held->id == holder;
}

const SeatHolder* RoomState::holder_with(const std::string& token) const {
  const auto found = std::ranges::find(list.holders, hash_of_token(token), &SeatHolder::token_hash);
  return token.empty() || found == list.holders.end() ? nullptr : &*found;
}

Presence RoomState::presence_of(Player player, const RoomConditions& conditions) const {
  if (!game.setup.players[player].is_person()) return Presence::bot;
  const SeatHolder* holder = list.holder_of(player);
  if (holder == nullptr) return Presence::free;
  if (std::ranges::any_of(attendance.present,
                          [&](const auto& each) { return each.second == holder->id; }))
    return Presence::here;
  const auto left = attendance.left_at.find(holder->id);
  const Seconds absent =
      conditions.now - (left != attendance.left_at.end() ? left->second : attendance.opened_at);
  return absent < static_cast<Seconds>(conditions.limits.grace_seconds) ? Presence::away
                                                                        : Presence::gone;
}

bool RoomState::clock_runs(const RoomConditions& conditions) const {
  return list.plan.house.shot_clock > 0 && stage() == RoomStage::playing &&
         !at_turn_limit(conditions.limits) &&
         presence_of(game.match().position.player(), conditions) == Presence::here;
}

RoomView RoomState::view_for(int holder, const RoomConditions& conditions) const {
  RoomView view{.game_number = list.game_number,
                .stage = stage(),
                .house = list.plan.house,
                .watchers = attendance.watchers(),
                .assisted = game.assisted,
                .claimed = game.claimed,
                .hosting = !list.holders.empty() && list.holders[0].id == holder};
  for (Player player = 0; player < list.lineup().players; ++player) {
    const SeatHolder* held = list.holder_of(player);
    view.seats.push_back({game.setup.players[player], presence_of(player, conditions),
                          held != nullptr && held->wants_rematch});
    if (held != nullptr && held->id == holder) view.own = held->seats;
  }
  if (clock_runs(conditions)) view.clock = std::max(0.0, clock_left);
  return view;
}

bool RoomState::run_clock(Seconds elapsed, const RoomConditions& conditions) {
  // For a shot that was let go in time, and is on its way.
  constexpr Seconds kLeeway = 1;
  if (clock_runs(conditions)) return (clock_left -= elapsed) <= -kLeeway;
  // While it stands, only the time for watching passes.
  clock_left =
      std::max(clock_left - elapsed, std::min<Seconds>(clock_left, list.plan.house.shot_clock));
  return false;
}

}  // namespace crokinole
