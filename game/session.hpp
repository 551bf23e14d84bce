#pragma once

#include <utility>

#include "game/commands.hpp"

namespace crokinole {

/// What a command would make happen. It does not know whether that comes from a person, a bot or
/// another machine. Throws InputError if it is not legal now.
Events events_of(const Game& game, const Command& command);
/// The same for a shot with the hand and the technique of `shooter`, and any error from `dice`.
Events events_of_shot(const Game& game, const command::Shoot& shoot, const Controller& shooter,
                      Seed dice);
/// A turn that has been ruled on, with any end of a round or of the game that it brings.
Events events_of_turn(const Game& game, event::TurnPlayed played);

/// Every copy of a game that is being played follows it through this, on any machine.
void apply_event(Game& game, const Event& event);

/// The seed of one purpose for the next turn. A retry is a new turn, and gets new seeds.
Seed seed_for(const Game& game, Purpose purpose);

/// A game that takes commands.
class Session {
 public:
  explicit Session(Game game) : game_(std::move(game)) {}
  explicit Session(const GameSetup& setup) : game_(setup) {}

  /// Throws InputError, and changes nothing, if the command is not legal now.
  Events apply(const Command& command);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Seed seed_for(Purpose purpose) const { return crokinole::seed_for(game_, purpose); }

 private:
  Game game_;
};

}  // namespace crokinole
