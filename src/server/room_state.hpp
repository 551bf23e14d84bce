#pragma once

#include <map>

#include "src/room/protocol/room_view.hpp"
#include "src/server/limits.hpp"
#include "src/server/peer.hpp"
#include "src/server/seating_list.hpp"

namespace crokinole {

/// Stands for the holder of a connection that has no seat.
inline constexpr int kWatcher = 0;

/// Who is in a room. None of it is stored.
struct Attendance {
  /// With each one's holder.
  std::map<PeerPtr, int> present;
  /// By holder, when they were last here and when they last spoke.
  std::map<int, Seconds> left_at;
  std::map<int, Seconds> spoke_at;
  /// Whoever has not come since the room was loaded has been away since then.
  Seconds opened_at = 0;

  [[nodiscard]] std::size_t watchers() const;
  [[nodiscard]] bool anyone_playing() const { return present.size() > watchers(); }
};

/// The time, and what the server allows.
struct RoomConditions {
  Seconds now = 0;
  const Limits& limits;
};

/// All that a room on a server is, as a value. `step_room` gives the next.
struct RoomState {
  /// `played` gets the terms of the list's house rules.
  RoomState(SeatingList seating, Game played, Seconds now);

  SeatingList list;
  Game game;
  Attendance attendance;
  /// The bots that will play the rematch, for those who have gone.
  std::map<Player, Controller> stand_ins;
  /// For the next shot, with time to watch the last.
  Seconds clock_left = 0;

  [[nodiscard]] RoomStage stage() const;
  [[nodiscard]] bool holds(int holder, Player player) const;
  /// Null unless it is the token of someone with a seat.
  [[nodiscard]] const SeatHolder* holder_with(const std::string& token) const;
  [[nodiscard]] bool at_turn_limit(const Limits& limits) const {
    return game.tree.size() > limits.turns;
  }
  [[nodiscard]] Presence presence_of(Player player, const RoomConditions& conditions) const;
  [[nodiscard]] bool clock_runs(const RoomConditions& conditions) const;
  [[nodiscard]] RoomView view_for(int holder, const RoomConditions& conditions) const;

  /// Lets time pass on the shot clock. Returns whether it has run out.
  bool run_clock(Seconds elapsed, const RoomConditions& conditions);
};

}  // namespace crokinole
