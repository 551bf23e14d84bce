#include <fmt/format.h>

#include "game/record.hpp"
#include "game/text.hpp"
#include "src/app/open_game.hpp"
#include "src/store/statistics.hpp"
#include "src/table/setups.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/figures.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

constexpr Seconds kDeafTime = 0.7;

class GameEndScreen final : public Screen {
 public:
  GameEndScreen(const Services& services, OpenGame& game)
      : Screen("game end", Kind::dialog),
        open_(game),
        setup_(game.game().setup),
        card_(score_card(game.game().tree, game.game().cursor)),
        next_rung_(find_next_rung(services)) {}

  /// A key that was meant to skip the tally must not start a rematch.
  [[nodiscard]] bool wants_menu_keys() const override { return quiet_for_ > kDeafTime; }

  void set_covered(bool /*covered*/) override { quiet_for_ = 2 * kDeafTime; }

  bool update(Context& context) override {
    const bool still_tapping = !wants_menu_keys() && context.input.menu_key == MenuKey::accept;
    quiet_for_ = still_tapping ? 0 : quiet_for_ + context.elapsed;
    return !wants_menu_keys();
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.aside(format_summary(setup_.format) + (open_.game().assisted ? " · assisted" : ""));
      draw_figures(context, flow, rounds());
      draw_figures(context, flow, players());
    };
    const auto rematch = [&] {
      return rematch_of(seated_afresh(setup_, context.roster, context.settings));
    };
    const auto play_again = [&] {
      const GameSetup again = rematch();
      const Controller& person = again.players[only_person(again).value_or(0)];
      context.open(
          game_screen(context, Game(next_rung_ ? ladder_setup(*next_rung_, person) : again)));
    };
    draw_dialog(
        context, {result_words(setup_, card_.standing), 820}, body,
        {{next_rung_ ? "Next: " + capitalised(levels()[*next_rung_].name) : "Rematch", play_again,
          Look::primary},
         {"Review the game", [&] { context.push(review_screen(context, open_.game())); }},
         {"New game", [&] { context.push(new_game_screen(rematch())); }},
         context.back("See the board"),
         {"Save as…", [&] { context.push(save_screen(open_.game())); }},
         {open_.practice() ? "Free table" : "Title screen", [&] { open_.leave(context); }}});
  }

 private:
  /// The ladder's next bot, after a win over the one below it.
  [[nodiscard]] std::optional<std::size_t> find_next_rung(const Services& services) const {
    const std::optional<Player> person = only_person(setup_);
    if (open_.practice() || !person || setup_.format.mode != Mode::singles ||
        card_.standing.contenders != SideSet().set(*person))
      return std::nullopt;
    const std::size_t rung =
        load_statistics(services.storage, services.notices, owner_of(setup_, *person))
            .ladder.on(footing_in(open_.game(), *person));
    return rung > 0 && rung < kLevels && setup_.players[1 - *person].bot == levels()[rung - 1].name
               ? std::optional(rung)
               : std::nullopt;
  }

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

  OpenGame& open_;
  GameSetup setup_;
  ScoreCard card_;
  std::optional<std::size_t> next_rung_;
  Seconds quiet_for_ = 0;
};

}  // namespace

ScreenPtr game_end_screen(const Services& services, OpenGame& game) {
  return std::make_unique<GameEndScreen>(services, game);
}

}  // namespace crokinole
