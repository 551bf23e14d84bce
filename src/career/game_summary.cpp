#include "src/career/game_summary.hpp"

#include <fmt/ranges.h>

#include "game/record.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/terms_words.hpp"
#include "text/input_error.hpp"

namespace crokinole {

GameSummary summary_of(const Game& game) {
  const GameSetup& setup = game.setup;
  const Standing& standing = game.match().standing;
  std::vector<std::string> names;
  for (Side side = 0; side < setup.format.sides(); ++side) names.push_back(side_name(setup, side));
  std::string state =
      standing.over ? result_words(setup, standing) : round_heading(setup.format, standing);
  if (game.claimed) state = "Claimed by " + side_name(setup, *game.claimed);
  if (game.given_up) state = "Given up";
  return {fmt::format("{}", fmt::join(names, " v ")), with_terms(state, game),
          score_words(setup.format.shoot_out_only ? game.match().position.twenties : standing.score,
                      setup.format.sides())};
}

GameSummary SummaryRequest::run(const std::stop_token& /*stop*/) const {
  try {
    return summary_of(read_record(record));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace crokinole
