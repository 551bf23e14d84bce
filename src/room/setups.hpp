#pragma once

#include "ai/bot.hpp"
#include "ai/rivals.hpp"
#include "game/game.hpp"

namespace crokinole {

// The ways in which a game starts.

/// "Club bot".
Controller bot_controller(const Bot& bot);

/// "Ghost of Ann".
Controller ghost_controller(const Ghost& ghost);

/// A person in the south against the club bot in every other seat, on the usual board.
GameSetup usual_setup(Mode mode, const Controller& person);

/// The usual set-up, with its first round starting from `position` and the person to shoot.
/// Throws InputError if nobody can shoot there.
GameSetup setup_from(const Position& position, const Controller& person);

/// Replaces the names that the game gave with ones that suit who is now playing: "You" for a lone
/// person, and seats or numbers to tell others apart. Names that people typed are kept.
void name_players(GameSetup& setup);

/// Gives a set-up the terms of a rated game, with the rules and the board that every such game has.
/// Its first two players stay, and its seed is new, so that nobody can know its luck.
void make_rated(GameSetup& setup);

/// Friendly singles.
GameSetup friendly_against(const Bot& bot, const Controller& person);

/// Singles against a rival at its venue. A rated one is for stars.
GameSetup tour_setup(const Rival& rival, const Controller& person, GameKind kind = GameKind::rated);

/// The same game again, with new luck and on the same terms. Outside its tournament or its room, it
/// is a friendly.
GameSetup rematch_of(const GameSetup& setup);

}  // namespace crokinole
