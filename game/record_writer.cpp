#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/record_parts.hpp"

namespace crokinole {

namespace {

/// Dice are left out: a reader takes them where no release is named.
void add_technique(const Technique& technique, Json& json) {
  if (technique == Technique{}) return;
  const auto& [release, sway, flick] = technique;
  json["release"] = kReleaseNames[index_of(release)];
  json["sway"] = json_of(sway);
  json["flick"] = {{"strength", flick.strength}, {"steadying", flick.steadying}};
}

}  // namespace

Json json_of(const Sway& sway) {
  return {{"angle", sway.angle},
          {"speed", sway.speed},
          {"period", sway.period},
          {"growth", sway.growth}};
}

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

Json json_of(const Format& format) {
  Json json{{"mode", kModeNames[index_of(format.mode)]},
            {"discs", format.discs_each},
            {"play_to_middle", format.play_to_middle},
            {"scoring", kScoringNames[index_of(format.scoring)]},
            {"rounds", format.rounds},
            {"target", format.target},
            {"tie_break", kTieBreakNames[index_of(format.tie_break)]}};
  if (format.tie_break == TieBreak::shoot_out) json["shoot_out_stops"] = format.shoot_out_stops;
  if (format.shoot_out_only) json["shoot_out_only"] = true;
  return json;
}

Json json_of(const Ghost& ghost) {
  return {{"of", ghost.of},
          {"hand", json_of(ghost.hand)},
          {"style", ghost.style},
          {"judgement", ghost.judgement},
          {"spot", ghost.spot}};
}

Json json_of(const Controller& who) {
  Json json{{"name", who.name},
            {"bot", who.is_person() ? Json() : Json(who.bot)},
            {"hand", json_of(who.hand)}};
  if (!who.style.empty()) json["style"] = who.style;
  if (who.samples > 0) json["samples"] = who.samples;
  add_technique(who.technique, json);
  if (who.tuned) json["tuned"] = true;
  if (who.ghost) json["ghost"] = json_of(*who.ghost);
  if (who.profile != kGuest) json["profile"] = std::to_string(who.profile);
  return json;
}

Json json_of(const Terms& terms) {
  Json json{{"kind", kGameKindNames[index_of(terms.kind)]}};
  if (terms.kind == GameKind::online) {
    json["coaching"] = terms.coaching;
    json["take_backs"] = terms.take_backs;
  }
  if (terms.venue) json["venue"] = kVenueNames[index_of(*terms.venue)];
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
