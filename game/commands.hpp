#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "game/game.hpp"
#include "text/message.hpp"

namespace crokinole {

// What can be asked of a game, and what can happen to one. A finger, a bot and the network all use
// these two types. session.hpp turns a command into events, and applies them.

/// A shot as a player's own timing or stroke made it.
struct OwnRelease {
  Release how;
  Shot executed;
  /// The player's hand as it measures with this shot, if their device measures it.
  std::optional<Hand> measured;
  /// See Turn.
  std::optional<Seconds> timing;
};

namespace command {

/// The player to shoot intends this shot. Unless they released it themselves, dice add the error of
/// their hand.
struct Shoot {
  Shot intended;
  std::optional<OwnRelease> own;
};

/// Where the player to shoot is aiming, for the others to see.
struct Aim {
  Shot shot;
};

/// Only when the player's whole arc is blocked.
struct Forfeit {};

/// Moves the cursor. Shooting from an earlier point starts a variation.
struct GoTo {
  NodeId node;
};

struct SetController {
  Player player;
  Controller controller;
};

struct SetMaterial {
  Material material;
  /// False when it goes back to a board as it comes.
  bool tuned = true;
};

/// A hint, or other help, was used.
struct MarkAssisted {};

/// Leaves a rated game's terms: see make_friendly.
struct MakeFriendly {
  Side side;
  bool give_up = false;
};

/// Online, ends the game for the sender's side, as the others have gone.
struct Claim {};

/// Online, ends the game as a loss for the sender's side.
struct Resign {};

}  // namespace command

using Command =
    std::variant<command::Shoot, command::Aim, command::Forfeit, command::GoTo,
                 command::SetController, command::SetMaterial, SearchTuning, command::MarkAssisted,
                 command::MakeFriendly, command::Claim, command::Resign>;

namespace event {

/// It comes after the cursor, which moves on to it.
struct TurnPlayed {
  Turn turn;
  Trace trace;
  /// The player's hand from now on: see OwnRelease.
  std::optional<Hand> measured;
};

struct CursorMoved {
  NodeId node;
};

/// The players, the board, the search or the seed, as they are from the next shot.
struct SetupChanged {
  GameSetup setup;
};

struct Assisted {};

struct MadeFriendly {
  Side side;
  bool given_up = false;
};

/// Online, when the others have gone.
struct Claimed {
  Side side;
};

struct Resigned {
  Side side;
};

/// The whole game, for a copy that has missed too much to follow.
struct Replaced {
  Game game;
};

// The rest tell something, and change nothing.

struct RoundEnded {
  /// The round's last turn, and the board and the points that counted.
  NodeId node;
  Position counted;
  Scores points;
};

struct GameEnded {
  SideSet winners;
};

/// It may be lost on the way.
struct Aimed {
  Shot shot;
};

/// To the sender of a command that was turned down.
struct Refused {
  Message why;
};

}  // namespace event

using Event =
    std::variant<event::TurnPlayed, event::CursorMoved, event::SetupChanged, event::Assisted,
                 event::MadeFriendly, event::Claimed, event::Resigned, event::Replaced,
                 event::RoundEnded, event::GameEnded, event::Aimed, event::Refused>;
using Events = std::vector<Event>;

/// Shoots, or forfeits where there is no shot.
inline Command shoot_or_forfeit(const std::optional<Shot>& shot) {
  if (shot) return command::Shoot{*shot};
  return command::Forfeit{};
}

}  // namespace crokinole
