#include "game/score_card.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/figures.hpp"

namespace crokinole {

namespace {

Figures figures_by_round(const GameSetup& setup, const ScoreCard& card) {
  constexpr std::size_t kMostRounds = 8;
  const std::span rounds = std::span(card.rounds).last(std::min(card.rounds.size(), kMostRounds));
  Figures figures{tr("Round")};
  for (const RoundResult& round : rounds)
    figures.heads.push_back(round.stage == Stage::regular ? std::to_string(round.number)
                                                          : tr("Extra"));
  figures.heads.push_back(tr("Score"));
  for (Side side = 0; side < setup.format.sides(); ++side) {
    Figures::Row row{side, tr(name_of(setup, side))};
    for (const RoundResult& round : rounds)
      row.cells.push_back(
          {std::to_string(round.points[side]),
           lead_of(side, round.points, setup.format.sides()) >= 0 ? kText : kQuiet});
    row.cells.push_back({std::to_string(card.standing.score[side]),
                         card.standing.contenders[side] ? kAccent : kText, Type::heading});
    figures.rows.push_back(row);
  }
  return figures;
}

Figures figures_by_player(const GameSetup& setup, const ScoreCard& card) {
  const Lineup& lineup = lineup_of(setup.format.mode);
  Figures figures{tr("Players"),
                  {tr("Shots"), tr("20s"), tr("Fouls"), tr("Open 20s"), tr("Takeouts")}};
  for (Player player = 0; player < lineup.players; ++player) {
    const ShotCounts& counts = card.players[player];
    figures.rows.push_back({lineup.side[player],
                            tr(name_of(setup.players[player])),
                            {{std::to_string(counts.shots)},
                             {std::to_string(counts.twenties)},
                             {std::to_string(counts.fouls)},
                             {tr("{made} of {tried}", counts.open_twenties, counts.open_shots)},
                             {tr("{made} of {tried}", counts.takeouts, counts.hit_shots)}}});
  }
  return figures;
}

}  // namespace

/// A finished game in numbers.
ScreenPtr figures_screen(const Services& services, const Game& game) {
  const GameSetup& setup = game.setup;
  const ScoreCard card = score_card(game.tree, game.cursor);
  Dialog dialog{.title = result_words(setup, card.standing),
                .width = 820,
                .footer = {services.go.back(msg("Done"), Look::primary)}};
  add_figures(dialog.body, figures_by_round(setup, card));
  add_figures(dialog.body, figures_by_player(setup, card));
  return dialog_screen(services, "figures", Screen::Kind::dialog, std::move(dialog));
}

}  // namespace crokinole
