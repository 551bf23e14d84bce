#pragma once

#include "game/game.hpp"
#include "text/text.hpp"

namespace crokinole {

// What the game says of itself, on screen and in the terminal.

/// "64%".
std::string percent(Probability share);

/// "Singles · tournament scoring".
std::string format_summary(const Format& format);

/// "4 rounds · 8 discs each".
std::string length_words(const Format& format);

/// "Round 3", or the name of a tie-break.
std::string round_name(int round, Stage stage);

/// The same with the game's length: "Round 3 of 4".
std::string round_heading(const Format& format, const Standing& standing);

/// The same, with the game's score once there is one, from the side `first`: "Round 3 of 4 · 3–1".
std::string standing_heading(const Format& format, const Standing& standing, Side first);

/// "5–3".
std::string score_words(const Scores& scores, std::size_t sides);

/// Who won and how, or that the game goes on.
std::string result_words(const GameSetup& setup, const Standing& standing);
/// For a game that was resigned: "Bo resigned. Ann wins."
std::string resignation_words(const Game& game);

/// A round's count while it is being made, and its result.
std::string running_count_words(const GameSetup& setup, const Match& so_far);
std::string round_result_words(const GameSetup& setup, const Match& counted);

}  // namespace crokinole
