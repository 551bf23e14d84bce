#pragma once

#include "game/session.hpp"
#include "src/platform/link.hpp"
#include "src/room/think_request.hpp"

namespace crokinole {

// All that passes between a room and those at its table.

using PlayerSet = std::bitset<kMaxPlayers>;

/// What a member of a room may do.
struct Role {
  /// Whose shots it takes. A watcher has none.
  PlayerSet players;
  /// It may move through the game, and tune it.
  bool host = false;
};

namespace ask {

struct Shoot {
  /// The number that the turn will have. A shot that is sent again is played once.
  NodeId turn;
  Shot intended;
  std::optional<OwnRelease> own;
};
/// The table has shown everything up to `cursor`, and waits for a bot's turn or a forfeit.
struct Proceed {
  NodeId cursor;
};
/// Where the player to shoot is aiming, for the others to see.
struct Aim {
  Shot shot;
};
/// For a member that has missed an event.
struct Welcome {};

}  // namespace ask

using RoomRequest = std::variant<ask::Shoot, ask::Proceed, ask::Aim, ask::Welcome, command::GoTo,
                                 command::SetController, command::SetMaterial,
                                 command::MarkAssisted, command::MakeFriendly, SearchTuning>;

namespace news {

/// The game so far, to one member alone.
struct Welcome {
  Game game;
  Role role;
};
/// To the sender of a request, which has changed nothing.
struct Refused {
  std::string why;
};

/// It comes after the cursor, which moves on to it.
struct TurnPlayed {
  Turn turn;
  Trace trace;
  /// If a bot chose it.
  std::optional<Thought> thought;
};
struct RoundEnded {
  /// The round's last turn, and the board and the points that counted.
  NodeId node;
  Position counted;
  Scores points;
};
/// The players, the table and the search, as they are from the next shot.
struct Tuned {
  PerPlayer<Controller> players;
  Material material;
  bool table_tuned = false;
  SearchTuning search;
};
struct Assisted {};
/// To all but the player who aims. It changes nothing, and may be lost.
struct Aimed {
  Shot shot;
};
/// The seed, which a server keeps to itself until the game is over.
struct Revealed {
  Seed seed;
};

}  // namespace news

using News = std::variant<news::Welcome, news::Refused, news::TurnPlayed, news::RoundEnded,
                          event::GameEnded, event::CursorMoved, news::Tuned, news::Assisted,
                          command::MakeFriendly, news::Aimed, news::Revealed>;

struct RoomEvent {
  /// Counts from 1 the events that go to everyone. One for a single member has the latest number.
  std::size_t number = 0;
  News what;

  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
};

using RoomLink = Link<RoomRequest, RoomEvent>;

}  // namespace crokinole
