#pragma once

#include <variant>

#include "game/game.hpp"

namespace crokinole {

/// A shot as a player's own timing or stroke made it.
struct OwnRelease {
  Release how;
  Shot executed;
};

namespace command {

/// The player to shoot intends this shot. Unless they released it themselves, the session adds the
/// error of their hand.
struct Shoot {
  Shot intended;
  std::optional<OwnRelease> own;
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
struct MarkAssisted {};

/// Leaves a rated game's terms: see make_friendly.
struct MakeFriendly {
  Side side;
  bool give_up = false;
};

}  // namespace command

using Command =
    std::variant<command::Shoot, command::Forfeit, command::GoTo, command::SetController,
                 command::SetMaterial, SearchTuning, command::MarkAssisted, command::MakeFriendly>;

namespace event {

struct TurnPlayed {
  NodeId node;
  Trace trace;
};
struct RoundEnded {
  Scores points;
};
struct GameEnded {
  SideSet winners;
};
struct CursorMoved {
  NodeId node;
};

}  // namespace event

using Event =
    std::variant<event::TurnPlayed, event::RoundEnded, event::GameEnded, event::CursorMoved>;
using Events = std::vector<Event>;

/// The only way that a game changes. It does not know whether a command comes from a person, a
/// bot or another machine.
class Session {
 public:
  explicit Session(Game game) : game_(std::move(game)) {}
  explicit Session(const GameSetup& setup) : game_(setup) {}

  /// Throws InputError, and changes nothing, if the command is not legal now.
  Events apply(const Command& command);
  /// As `apply`, but any error of the hand is drawn from `dice`, and not from the game's seed.
  Events shoot(const command::Shoot& shoot, Seed dice);
  /// See GameTree::forget_before.
  void forget_before(NodeId node) { game_.tree.forget_before(node); }

  [[nodiscard]] const Game& game() const { return game_; }

  /// The seed of one purpose for the next turn. A retry is a new turn, and gets new seeds.
  [[nodiscard]] Seed seed_for(Purpose purpose) const;

 private:
  Events run(const command::Shoot& shot) { return shoot(shot, seed_for(Purpose::hand)); }
  Events run(const command::Forfeit& forfeit);
  Events run(const command::GoTo& go_to);
  Events run(const command::SetController& set);
  Events run(const command::SetMaterial& set);
  Events run(const SearchTuning& search);
  Events run(const command::MarkAssisted& mark);
  Events run(const command::MakeFriendly& make);
  void require_shooter() const;
  /// Help makes the game an assisted one, if its terms allow that.
  void take_help();
  Events add(const Turn& turn, Trace trace);

  Game game_;
};

/// Shoots, or forfeits where there is no shot.
Command shoot_or_forfeit(const std::optional<Shot>& shot);

}  // namespace crokinole
