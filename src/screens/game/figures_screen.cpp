#include "game/score_card.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/figures.hpp"

namespace crokinole {

namespace {

/// A finished game in numbers.
class FiguresScreen final : public Screen {
 public:
  FiguresScreen(const Services& services, const Game& game)
      : Screen(services, "figures", Kind::dialog),
        setup_(game.setup),
        card_(score_card(game.tree, game.cursor)) {}

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = result_words(setup_, card_.standing),
                  .width = 820,
                  .footer = {go.back(msg("Done"), Look::primary)}};
    add_figures(dialog.body, rounds());
    add_figures(dialog.body, players());
    return dialog;
  }

 private:
  [[nodiscard]] Figures rounds() const {
    constexpr std::size_t kMostRounds = 8;
    const std::span rounds =
        std::span(card_.rounds).last(std::min(card_.rounds.size(), kMostRounds));
    Figures figures{tr("Round")};
    for (const RoundResult& round : rounds)
      figures.heads.push_back(round.stage == Stage::regular ? std::to_string(round.number)
                                                            : tr("Extra"));
    figures.heads.push_back(tr("Score"));
    for (Side side = 0; side < setup_.format.sides(); ++side) {
      Figures::Row row{side, tr(name_of(setup_, side))};
      for (const RoundResult& round : rounds)
        row.cells.push_back(
            {std::to_string(round.points[side]),
             lead_of(side, round.points, setup_.format.sides()) >= 0 ? kText : kQuiet});
      row.cells.push_back({std::to_string(card_.standing.score[side]),
                           card_.standing.contenders[side] ? kAccent : kText, Type::heading});
      figures.rows.push_back(row);
    }
    return figures;
  }

  [[nodiscard]] Figures players() const {
    const Lineup& lineup = lineup_of(setup_.format.mode);
    Figures figures{tr("Players"),
                    {tr("Shots"), tr("20s"), tr("Fouls"), tr("Open 20s"), tr("Takeouts")}};
    for (Player player = 0; player < lineup.players; ++player) {
      const ShotCounts& counts = card_.players[player];
      figures.rows.push_back({lineup.side[player],
                              tr(name_of(setup_.players[player])),
                              {{std::to_string(counts.shots)},
                               {std::to_string(counts.twenties)},
                               {std::to_string(counts.fouls)},
                               {tr("{made} of {tried}", counts.open_twenties, counts.open_shots)},
                               {tr("{made} of {tried}", counts.takeouts, counts.hit_shots)}}});
    }
    return figures;
  }

  GameSetup setup_;
  ScoreCard card_;
};

}  // namespace

ScreenPtr figures_screen(const Services& services, const Game& game) {
  return std::make_unique<FiguresScreen>(services, game);
}

}  // namespace crokinole
