#pragma once

#include <map>

#include "src/room/protocol/room_view.hpp"
#include "src/server/limits.hpp"
#include "src/server/peer.hpp"
#include "src/server/seating_list.hpp"

namespace crokinole {

/// Stands for the holder of a connection that has no seat.
inline constexpr int kWatcher = 0;

/// A person is present while their game speaks at least this often. A browser answers a WebSocket's
/// own pings for a page that is frozen, so only messages count.
inline constexpr Seconds kLongestSilence = 6;

struct SignOfLife {
  Seconds at = 0;
  /// How many turns the game had.
  std::size_t turns = 0;
};

/// Who is in a room. None of it is stored.
struct Attendance {
  /// With each one's holder.
  std::map<PeerPtr, int> connected;
  /// By holder.
  std::map<int, SignOfLife> last_sign;
  std::map<int, Seconds> said_phrase_at;
  /// Whoever has not come since the room was loaded has been away since then.
  Seconds opened_at = 0;

  [[nodiscard]] std::size_t watchers() const;
  [[nodiscard]] Seconds silent_for(int holder, Seconds now) const;
  [[nodiscard]] bool is_here(int holder, Seconds now) const;
};

/// The time, and what the server allows.
struct RoomConditions {
  Seconds now = 0;
  const Limits& limits;

  [[nodiscard]] Seconds grace() const { return static_cast<Seconds>(limits.grace_seconds); }
};

/// All that a room on a server is, as a value. `step_room` gives the next.
struct RoomState {
  /// `played` gets the terms of the list's house rules.
  RoomState(SeatingList seating, Game played, Seconds now);

  SeatingList list;
  Game game;
  Attendance attendance;
  /// For the next shot, with time to watch the last, as it stood at `clock_at`. It runs only from
  /// one of the shooter's signs of life to the next.
  Seconds clock_left = 0;
  Seconds clock_at = 0;

  [[nodiscard]] RoomStage stage() const;
  [[nodiscard]] Player shooter() const { return game.match().position.player(); }
  [[nodiscard]] RoomProgress progress() const;
  [[nodiscard]] bool holds(int holder, Player player) const;
  [[nodiscard]] bool at_turn_limit(const Limits& limits) const {
    return game.tree.size() > limits.turns;
  }
  [[nodiscard]] Presence presence_of(Player player, const RoomConditions& conditions) const;
  /// Whether the game has waited for its shooter for as long as it must.
  [[nodiscard]] bool overdue(const RoomConditions& conditions) const;
  /// Whether a bot plays for them, or is to play their rematch.
  [[nodiscard]] bool has_stand_in(int holder) const;
  /// Whether someone who played a live room's last game is away, and so would not know of the next.
  [[nodiscard]] bool misses_a_guest(Seconds now) const;
  /// Whether someone in the lobby waits for a host who has been away for the grace.
  [[nodiscard]] bool held_in_vain(const RoomConditions& conditions) const;
  /// Bots play only for someone who is connected, or up to a person's move in a slow game.
  [[nodiscard]] bool bots_may_play(const Limits& limits) const;
  [[nodiscard]] bool clock_runs(const RoomConditions& conditions) const;
  [[nodiscard]] bool out_of_time(const RoomConditions& conditions) const;
  [[nodiscard]] RoomView view_for(int holder, const RoomConditions& conditions) const;

  void note_sign_of_life(int holder, const RoomConditions& conditions);
  /// The move has come to someone, who must first watch for this long.
  void start_move(Seconds now, Seconds watching = 0);
};

}  // namespace crokinole
