#include <fmt/format.h>

#include "game/json_writer.hpp"
#include "game/score_card.hpp"
#include "src/cli/commands.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/platform/terminal.hpp"
#include "src/store/game_file.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

Json card_json(const Game& game, const ScoreCard& card) {
  const std::size_t sides = game.setup.format.sides();
  Json json{{"mode", kModeNames[index_of(game.setup.format.mode)]}, {"rounds", Json::array()}};
  for (const RoundResult& round : card.rounds) {
    json["rounds"].push_back(
        {{"scores", json_of(round.points, sides)}, {"twenties", json_of(round.twenties, sides)}});
  }
  json["score"] = json_of(card.standing.score, sides);
  json["over"] = card.standing.over;
  json["winners"] = Json::array();
  for (Side side = 0; side < sides; ++side) {
    if (card.standing.over && card.standing.contenders[side]) json["winners"].push_back(side);
    json["sides"].push_back(side_name(game.setup, side));
  }
  json["assisted"] = game.assisted;
  return json;
}

void print_card(const Game& game, const ScoreCard& card) {
  const auto print_row = [&](const std::string& label, const auto& cell) {
    std::string line = fmt::format("{:<14}", label);
    for (Side side = 0; side < game.setup.format.sides(); ++side)
      line += fmt::format(" {:>20}", cell(side));
    print_line(line);
  };
  print_line(format_summary(game.setup.format) + (game.assisted ? " (assisted)" : ""));
  print_row("", [&](Side side) { return printable(side_name(game.setup, side), 19); });
  for (const RoundResult& round : card.rounds) {
    print_row(round_name(round.number, round.stage), [&](Side side) {
      return fmt::format("{} ({} × 20)", round.points[side], round.twenties[side]);
    });
  }
  print_row("Score", [&](Side side) { return card.standing.score[side]; });
  print_line(game.resigned ? resignation_words(game) : result_words(game.setup, card.standing));
}

}  // namespace

void run_replay(const ReportOptions& options) {
  const Game game = open_game(options.file, warn);
  ScoreCard card = score_card(game.tree, game.tree.end_of_line(game.cursor));
  if (game.resigned) card.standing = game.standing();
  if (options.json) return print_line(one_line(card_json(game, card)));
  print_card(game, card);
}

}  // namespace crokinole
