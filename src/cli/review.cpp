#include "game/json_writer.hpp"
#include "src/cli/commands.hpp"
#include "src/coach/accuracy.hpp"
#include "src/coach/puzzle.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/platform/terminal.hpp"
#include "src/store/game_file.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// What a better choice would have added to the round's margin. It tells shots apart where the
/// round is as good as decided.
double points_loss(const Game& game, const ShotReview& shot) {
  const Position& position = game.tree.before(shot.node).position;
  return margin_lost(position, shot.best.forecast, shot.intended);
}

Json review_json(const Game& game, const Review& review) {
  Json shots = Json::array();
  for (const ShotReview& shot : review) {
    const auto& [standing, position] = game.tree.before(shot.node);
    shots.push_back({{"round", standing.round},
                     {"player", position.player()},
                     {"choice_loss", shot.choice_loss()},
                     {"points_loss", points_loss(game, shot)},
                     {"execution", shot.execution()},
                     {"best", json_of(shot.best.shot)},
                     {"turn", shot.node}});
  }
  Json players = Json::array();
  for (Player player = 0; player < lineup_of(game.setup.format.mode).players; ++player) {
    const Accuracy accuracy = accuracy_of(game, review, player);
    players.push_back({{"name", game.setup.players[player].name},
                       {"shots", accuracy.shots},
                       {"accuracy", accuracy.choice},
                       {"execution_accuracy", json_or_null(accuracy.execution)}});
  }
  return {{"shots", shots}, {"players", players}};
}

/// Rounded, and never "-0.0".
double tenths(double value) {
  return std::round(10 * value) / 10 + 0.0;
}

void print_review(const Game& game, const Review& review) {
  const auto name = [&](Player player) { return printable(game.setup.players[player].name, 20); };
  print_line(
      "In points of the chance of winning the round. Choice is what a better shot would have "
      "gained;");
  print_line(
      "execution is how the result compares with the intended shot's average. Margin is the");
  print_line("choice again, in points on the board, for a round that is as good as decided.");
  const auto flicked = [&](const ShotReview& shot) {
    return !game.tree.turn(shot.node).has_intention();
  };
  print_line(std::ranges::any_of(review, flicked) ? "A flick with no chosen aim has no separate "
                                                    "intention, so its error counts under choice.\n"
                                                  : "");
  print_formatted("{:>5} {:>5}  {:<22}{:>7}{:>11}{:>8}", "round", "turn", "player", "choice",
                  "execution", "margin");
  PerPlayer<double> choice{};
  PerPlayer<double> execution{};
  for (const ShotReview& shot : review) {
    const auto& [standing, position] = game.tree.before(shot.node);
    choice[position.player()] -= 100 * shot.choice_loss();
    execution[position.player()] += 100 * shot.execution();
    print_formatted("{:>5} {:>5}  {:<22}{:>7.1f}{:>+11.1f}{:>8.1f}", standing.round, shot.node,
                    name(position.player()), tenths(-100 * shot.choice_loss()),
                    tenths(100 * shot.execution()), tenths(-points_loss(game, shot)));
  }
  for (Player player = 0; player < lineup_of(game.setup.format.mode).players; ++player) {
    print_formatted("{:>11}  {:<22}{:>7.1f}{:>+11.1f}", "in all", name(player), choice[player],
                    execution[player]);
  }
  for (Player player = 0; player < lineup_of(game.setup.format.mode).players; ++player) {
    const Accuracy accuracy = accuracy_of(game, review, player);
    print_formatted("{:>11}  {:<22}{:>7}{:>11}", "accuracy", name(player), percent(accuracy.choice),
                    accuracy.execution ? percent(*accuracy.execution) : "-");
  }
}

}  // namespace

void run_review(const ReportOptions& options) {
  const Game game = open_game(options.file, warn);
  const std::vector<NodeId> shots = shots_to_review(game);
  Review review;
  {
    Progress progress("shots", shots.size());
    for (const NodeId node : shots) {
      review.push_back(review_shot(game, node));
      progress.step();
    }
  }
  if (options.json) return print_line(one_line(review_json(game, review)));
  print_review(game, review);
}

}  // namespace crokinole
