#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/record_parts.hpp"
#include "game/setup_json.hpp"

namespace crokinole {

Json turn_json(const GameTree& tree, NodeId node) {
  const Turn& turn = tree.turn(node);
  const auto& [standing, position] = tree.before(node);
  Json json{{"id", node},
            {"after", tree.parent(node)},
            {"round", standing.round},
            {"player", position.player()}};
  if (!turn.forfeited()) {
    json["intended"] = json_of(turn.intended);
    json["executed"] = json_of(turn.executed);
    json["hand"] = json_of(turn.hand);
    json["table"] = json_of(turn.material);
    if (turn.samples > 0) json["samples"] = turn.samples;
    add_technique(turn.technique, json);
    if (turn.timing) json["timing"] = *turn.timing;
    if (turn.by_bot) json["by_bot"] = true;
    if (turn.timed_out) json["timed_out"] = true;
  }
  json["ruling"] = json_of(turn.ruling);
  json["score"] = json_of(tree.match(node).standing.score, position.lineup().sides);
  return json;
}

Json record_head(const Game& game) {
  const GameSetup& setup = game.setup;
  // As text, since many JSON tools round numbers above 2^53.
  Json json{{"rules", json_of(setup.format)},
            {"seed", std::to_string(setup.seed)},
            {"terms", json_of(setup.terms)},
            {"table", json_of(setup.material)}};
  if (setup.table_tuned) json["table_tuned"] = true;
  if (setup.search.depth) json["search"]["depth"] = *setup.search.depth;
  if (setup.search.craft) json["search"]["indirect"] = *setup.search.craft;
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player)
    json["players"].push_back(json_of(setup.players[player]));
  if (setup.start) json["start"] = json_of(*setup.start);
  json["first_round"] = setup.first_round;
  if (setup.first_score != Scores{})
    json["first_score"] = json_of(setup.first_score, setup.format.sides());
  json["assisted"] = game.assisted;
  if (game.claimed) json["claimed"] = *game.claimed;
  if (game.resigned) json["resigned"] = *game.resigned;
  if (game.conceded) json["conceded"] = *game.conceded;
  if (game.given_up) json["given_up"] = true;
  json["cursor"] = game.cursor;
  json["line_end"] = game.tree.end_of_line(game.cursor);
  return json;
}

std::string write_record(const Game& game) {
  Json json = record_head(game);
  Json& turns = json["turns"] = Json::array();
  for (NodeId node = 1; node < game.tree.size(); ++node)
    turns.push_back(turn_json(game.tree, node));
  return file_text(kRecordFormat, kRecordVersion, json);
}

}  // namespace crokinole
