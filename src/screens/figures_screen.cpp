#include <fmt/format.h>

#include "game/record.hpp"
#include "game/score_card.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/figures.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// A finished game in numbers.
class FiguresScreen final : public Screen {
 public:
  explicit FiguresScreen(const Game& game)
      : Screen("figures", Kind::dialog),
        setup_(game.setup),
        card_(score_card(game.tree, game.cursor)) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      draw_figures(context, flow, rounds());
      draw_figures(context, flow, players());
    };
    draw_dialog(context, {result_words(setup_, card_.standing), 820}, body,
                {context.back("Done", Look::primary)});
  }

 private:
  [[nodiscard]] Figures rounds() const {
    constexpr std::size_t kMostRounds = 8;
    const std::span rounds =
        std::span(card_.rounds).last(std::min(card_.rounds.size(), kMostRounds));
    Figures figures{"Round"};
    for (const RoundResult& round : rounds)
      figures.heads.push_back(round.stage == Stage::regular ? std::to_string(round.number)
                                                            : "Extra");
    figures.heads.emplace_back("Score");
    for (Side side = 0; side < setup_.format.sides(); ++side) {
      Figures::Row row{side, side_name(setup_, side)};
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
    Figures figures{"Players", {"Shots", "20s", "Fouls", "Open 20s", "Takeouts"}};
    for (Player player = 0; player < lineup.players; ++player) {
      const ShotCounts& counts = card_.players[player];
      figures.rows.push_back({lineup.side[player],
                              printable(setup_.players[player].name),
                              {{std::to_string(counts.shots)},
                               {std::to_string(counts.twenties)},
                               {std::to_string(counts.fouls)},
                               {fmt::format("{} of {}", counts.open_twenties, counts.open_shots)},
                               {fmt::format("{} of {}", counts.takeouts, counts.hit_shots)}}});
    }
    return figures;
  }

  GameSetup setup_;
  ScoreCard card_;
};

}  // namespace

ScreenPtr figures_screen(const Game& game) {
  return std::make_unique<FiguresScreen>(game);
}

}  // namespace crokinole
