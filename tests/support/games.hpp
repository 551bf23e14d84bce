#pragma once

#include "ai/bot.hpp"
#include "game/feats.hpp"
#include "game/session.hpp"

namespace crokinole {

Position position_with(std::initializer_list<Disc> discs, Mode mode = Mode::singles);

/// Up to 47 discs of both sides in one pack, each `spacing` from the one that it was laid against.
Position packed_position(std::size_t discs, Millimetres spacing, Random& random);

/// Due north, from the point of the south arc with this x.
Shot north_from(Millimetres x, MmPerSecond speed);

/// The ruling on a shot played exactly on the Box2D table.
Ruling ruling_of(const Position& position, const Shot& shot, const Material& material = {});

/// The first of some seeded random shots that makes it, when played exactly on the usual board.
Shot shot_that_makes(const Position& position, Feat feat);

Bot bot_named(std::string_view name);
GameSetup bot_setup(const Format& format, std::string_view bot, Seed seed);

/// The seat's bot takes one turn.
void play_bot_turn(Session& session);
Game play_out(const GameSetup& setup);

/// A game of random shots with steps back, variations and changes of hand and table.
Game tangled_game(Seed seed);

/// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// `text` with its first `from` replaced. Throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace crokinole
