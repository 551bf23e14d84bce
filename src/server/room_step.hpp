#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "src/room/protocol/requests.hpp"
#include "src/server/room_state.hpp"

namespace crokinole {

// A room's rules, as one function. It touches no socket, database or clock.

namespace room_input {

/// The room is new, and needs its first game.
struct Opened {};

struct Asked {
  PeerPtr peer;
  Request request;
};

struct Disconnected {
  PeerPtr peer;
};

/// It is closing on purpose, and has not just dropped.
struct SaidGoodbye {
  PeerPtr peer;
};

/// A page that was frozen answers again, on the connection that it had.
struct Woke {
  int holder = kWatcher;
};

/// A bot's shot, or a forfeit.
struct Moved {
  Command command;
};

/// A shot that was worked out aside.
struct Ruled {
  Events events;
};

struct ClockRanOut {};

/// The host of a lobby that waits for them has gone.
struct HoldLapsed {};

/// Nothing has happened, but the room is stored so that its age counts from now.
struct Touched {};

}  // namespace room_input

using RoomInput =
    std::variant<room_input::Opened, room_input::Asked, room_input::Disconnected,
                 room_input::SaidGoodbye, room_input::Woke, room_input::Moved, room_input::Ruled,
                 room_input::ClockRanOut, room_input::HoldLapsed, room_input::Touched>;

/// All that a step may draw on beyond the room itself.
struct StepContext : RoomConditions {
  /// One roll of seeded dice would give the seed away, and with it every later roll. So each is
  /// new.
  std::function<Seed()> draw_seed;
  std::function<std::string()> draw_token;
};

/// A room's next state, and what must be stored and then said for that to hold.
struct RoomChange {
  struct Admission {
    PeerPtr peer;
    std::string token;
    /// An earlier game whose end they have not seen.
    std::optional<int> missed_game;
  };

  RoomState after;
  bool must_store = false;
  /// The JSON of each, for the database.
  std::vector<std::string> new_turns;

  /// To all who are connected.
  std::vector<std::string> messages;
  /// Each needs the whole game: the one who has come in, and with a new game all the others.
  std::optional<Admission> admitted;
  bool new_game = false;
  /// Each is closed. One has given up its seats, and the other lost them to a newer connection.
  PeerPtr left;
  PeerPtr replaced;

  /// A shot that a bot is choosing would no longer suit.
  bool unsettles_bot = false;
  bool clock_was_set = false;
};

/// Throws Refusal for a request that the sender may not make now.
RoomChange step_room(const RoomState& before, const RoomInput& input, const StepContext& context);

}  // namespace crokinole
