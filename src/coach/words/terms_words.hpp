#pragma once

#include <string>

#include "game/game.hpp"

namespace crokinole {

/// What a game counts for, or why it does not. A friendly that counts has none.
enum class TermsMark : std::uint8_t {
  none,
  online,
  practice,
  tuned_table,
  assisted,
  conceded,
  tournament,
  rated,
  tour,
  ghost
};
TermsMark terms_mark(const Game& game);

/// A heading, with a word for that: "Round 2 of 4 · rated".
std::string with_terms(const std::string& heading, TermsMark mark);
inline std::string with_terms(const std::string& heading, const Game& game) {
  return with_terms(heading, terms_mark(game));
}

/// What a game's terms may refuse.
enum class Withheld : std::uint8_t { hint, taking_back, stepping_back, tuning, changing_release };
/// Why they do, as a sentence.
std::string refusal_words(Withheld what, const Game& game);

/// What leaving a rated game now would cost, as a sentence.
std::string concession_words(const Game& game);

}  // namespace crokinole
