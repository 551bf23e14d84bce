#include "src/server/room_state.hpp"

#include <algorithm>

namespace crokinole {

std::size_t Attendance::watchers() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(connected, [](const auto& each) { return each.second == kWatcher; }));
}

Seconds Attendance::silent_for(int holder, Seconds now) const {
  const auto sign = last_sign.find(holder);
  return now - (sign != last_sign.end() ? sign->second.at : opened_at);
}

bool Attendance::is_here(int holder, Seconds now) const {
  return std::ranges::any_of(connected, [&](const auto& each) { return each.second == holder; }) &&
         silent_for(holder, now) <= kLongestSilence;
}

RoomState::RoomState(SeatingList seating, Game played, Seconds now)
    : list(std::move(seating)),
      game(std::move(played)),
      attendance{.opened_at = now},
      clock_left(list.plan.house.shot_clock),
      clock_at(now) {
  game.setup.terms = list.plan.house.terms();
}

RoomStage RoomState::stage() const {
  if (list.held || list.free_seat()) return RoomStage::lobby;
  return game.cut_short() || game.match().standing.over ? RoomStage::over : RoomStage::playing;
}

RoomProgress RoomState::progress() const {
  const bool waiting = stage() == RoomStage::playing && game.shooter().is_person();
  return {stage(), game.tree.size() - 1, waiting ? std::optional(shooter()) : std::nullopt};
}

bool RoomState::holds(int holder, Player player) const {
  const SeatHolder* held = list.holder_of(player);
  return held != nullptr && held->id == holder;
}

Presence RoomState::presence_of(Player player, const RoomConditions& conditions) const {
  if (!game.setup.players[player].is_person()) return Presence::bot;
  const SeatHolder* holder = list.holder_of(player);
  if (holder == nullptr) return Presence::free;
  if (attendance.is_here(holder->id, conditions.now)) return Presence::here;
  if (const std::optional<Seconds> deadline = list.deadline()) {
    const bool due = stage() == RoomStage::over || progress().player == player;
    return due && conditions.now >= *deadline ? Presence::gone : Presence::away;
  }
  return attendance.silent_for(holder->id, conditions.now) < conditions.grace() ? Presence::away
                                                                                : Presence::gone;
}

bool RoomState::overdue(const RoomConditions& conditions) const {
  return stage() == RoomStage::playing && presence_of(shooter(), conditions) == Presence::gone &&
         (list.plan.house.slow() || conditions.now - list.moved_at >= conditions.grace());
}

bool RoomState::has_stand_in(int holder) const {
  for (Player player = 0; player < list.lineup().players; ++player) {
    const bool bot = list.stand_ins.contains(player) ||
                     (!game.setup.players[player].is_person() && stage() == RoomStage::playing);
    if (bot && holds(holder, player)) return true;
  }
  return false;
}

bool RoomState::misses_a_guest(Seconds now) const {
  return list.game_number > 1 && !list.plan.house.slow() &&
         std::ranges::any_of(list.holders, [&](const SeatHolder& holder) {
           return holder.id != list.holders[0].id && !attendance.is_here(holder.id, now);
         });
}

bool RoomState::held_in_vain(const RoomConditions& conditions) const {
  if (!list.held || list.holders.empty()) return list.held;
  const auto is_here = [&](const SeatHolder& holder) {
    return attendance.is_here(holder.id, conditions.now);
  };
  return !is_here(list.holders[0]) && std::ranges::any_of(list.holders, is_here) &&
         !misses_a_guest(conditions.now) &&
         attendance.silent_for(list.holders[0].id, conditions.now) >= conditions.grace();
}

bool RoomState::bots_may_play(const Limits& limits) const {
  const bool awaited =
      !attendance.connected.empty() ||
      (list.plan.house.slow() && std::ranges::any_of(game.setup.seated(), &Controller::is_person));
  return awaited && stage() == RoomStage::playing && !at_turn_limit(limits);
}

bool RoomState::clock_runs(const RoomConditions& conditions) const {
  return list.plan.house.shot_clock > 0 && stage() == RoomStage::playing &&
         !at_turn_limit(conditions.limits) && presence_of(shooter(), conditions) == Presence::here;
}

bool RoomState::out_of_time(const RoomConditions& conditions) const {
  // For a shot that was let go in time, and is on its way.
  constexpr Seconds kLeeway = 1;
  return clock_left <= -kLeeway && clock_runs(conditions);
}

RoomView RoomState::view_for(int holder, const RoomConditions& conditions) const {
  RoomView view{.game_number = list.game_number,
                .stage = stage(),
                .house = list.plan.house,
                .watchers = attendance.watchers(),
                .assisted = game.assisted,
                .claimed = game.claimed,
                .resigned = game.resigned,
                .held = list.held,
                .hosting = !list.holders.empty() && list.holders[0].id == holder};
  for (Player player = 0; player < list.lineup().players; ++player) {
    const SeatHolder* held = list.holder_of(player);
    view.seats.push_back({game.setup.players[player], presence_of(player, conditions),
                          held != nullptr && held->wants_rematch});
    if (held != nullptr && held->id == holder) view.own = held->seats;
  }
  if (view.stage == RoomStage::over) view.seed = game.setup.seed;
  if (view.stage == RoomStage::playing) view.deadline = list.deadline();
  if (overdue(conditions)) view.overdue = shooter();
  if (clock_runs(conditions)) view.clock = std::max(0.0, clock_left - (conditions.now - clock_at));
  return view;
}

void RoomState::note_sign_of_life(int holder, const RoomConditions& conditions) {
  /// For each turn that was missed, of which a game shows only the last few.
  constexpr Seconds kShowingTime = 8;
  const std::size_t turns = game.tree.size() - 1;
  if (holds(holder, shooter())) {
    if (clock_runs(conditions)) {
      clock_left -= conditions.now - clock_at;
    } else {
      const auto last = attendance.last_sign.find(holder);
      const std::size_t seen = last != attendance.last_sign.end() ? last->second.turns : 0;
      const std::size_t missed = std::min(turns - std::min(seen, turns), list.lineup().turns);
      clock_left = std::max(clock_left, std::min<Seconds>(clock_left, list.plan.house.shot_clock) +
                                            kShowingTime * static_cast<double>(missed));
    }
    clock_at = conditions.now;
  }
  attendance.last_sign[holder] = {conditions.now, turns};
}

void RoomState::start_move(Seconds now, Seconds watching) {
  clock_left = list.plan.house.shot_clock + watching;
  clock_at = list.moved_at = now;
}

}  // namespace crokinole
