#include "src/career/game_summary.hpp"

#include "game/record.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/platform/language.hpp"
#include "text/input_error.hpp"

namespace crokinole {

GameOutline outline_of(const Game& game) {
  const auto& [standing, position] = game.match();
  const Format& format = game.setup.format;
  GameOutline outline{.state = {format, standing,
                                format.shoot_out_only ? position.twenties : standing.score,
                                game.claimed, game.resigned, game.given_up, terms_mark(game)}};
  for (const Controller& who : game.setup.seated()) outline.names.push_back(who.name);
  return outline;
}

GameSummary summary_of(const GameOutline& outline) {
  if (outline.names.empty()) return {};
  const auto& [format, standing, score, claimed, resigned, given_up, mark] = outline.state;
  GameSetup setup{.format = format};
  for (Player player = 0; player < outline.names.size(); ++player)
    setup.players[player].name = outline.names[player];

  std::string state =
      standing.over ? result_words(setup, standing) : round_heading(format, standing);
  if (claimed) state = tr("Claimed by {name}", name_of(setup, *claimed));
  if (resigned) state = tr("Resigned by {name}", name_of(setup, *resigned));
  if (given_up) state = tr("Given up");
  return {tr(title_of(names_by_side(setup))), with_terms(state, mark),
          score_words(score, format.sides())};
}

GameOutline SummaryRequest::run(const std::stop_token& /*stop*/) const {
  try {
    return outline_of(read_record(record));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace crokinole
