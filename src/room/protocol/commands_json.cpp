#include "src/room/protocol/commands_json.hpp"

#include <fmt/format.h>
#include <climits>

#include "game/beat.hpp"
#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "rules/placement.hpp"
#include "src/room/protocol/trace_json.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

struct CommandWriter {
  const request::Play& play;

  Json operator()(const command::Shoot& shoot) const {
    Json json{{"type", "shoot"}, {"id", play.id}, {"intended", json_of(shoot.intended)}};
    if (shoot.own) {
      json["executed"] = json_of(shoot.own->executed);
      json["release"] = kReleaseNames[index_of(shoot.own->how)];
      if (shoot.own->timing) json["timing"] = *shoot.own->timing;
    }
    if (play.game) json["game"] = *play.game;
    if (play.after) json["after"] = *play.after;
    return json;
  }
  Json operator()(const command::SetController& set) const {
    Json json{{"type", "adjust"}};
    json.update(person_fields(set.controller));
    json["player"] = set.player;
    return json;
  }
  Json operator()(const command::Aim& aim) const {
    return {{"type", "aim"}, {"shot", json_of(aim.shot)}};
  }
  Json operator()(const command::GoTo& go_to) const {
    return {{"type", "take_back"}, {"to", go_to.node}};
  }
  Json operator()(const command::MarkAssisted& /*mark*/) const { return {{"type", "assist"}}; }
  Json operator()(const command::Claim& /*claim*/) const { return {{"type", "claim"}}; }
  Json operator()(const command::Resign& /*resign*/) const {
    return {{"type", "resign"}, {"game", json_or_null(play.game)}};
  }
  // No server takes these. Each is named, so that a new command cannot be left out unnoticed.
  Json operator()(const command::Forfeit& /*forfeit*/) const { return nullptr; }
  Json operator()(const command::SetMaterial& /*set*/) const { return nullptr; }
  Json operator()(const command::MakeFriendly& /*make*/) const { return nullptr; }
  Json operator()(const SearchTuning& /*search*/) const { return nullptr; }
};

request::Play read_shoot(const Field& root) {
  const NodeId id = root.at("id").index(INT_MAX);
  command::Shoot shoot{read_any_shot(root.at("intended"))};
  if (const std::optional<Field> executed = root.find("executed")) {
    const std::optional<Field> how = root.find("release");
    shoot.own = {how ? how->choice<Release>(kReleaseNames, msgid("release")) : Release::timed,
                 read_any_shot(*executed)};
    if (const auto timing = root.find("timing")) shoot.own->timing = timing->number(kTimingRange);
  }
  return {shoot, id, number_if_given(root, "game"), number_if_given(root, "after")};
}

std::string write_played(const event::TurnPlayed& played, const Game& game) {
  // Discs that do not bounce can touch thousands of times. A client then works the motion out.
  constexpr std::size_t kMostEventsSent = 200;
  Json json{{"type", "turn"}};
  if (played.trace.events.size() <= kMostEventsSent) json["trace"] = json_of(played.trace);
  if (played.turn.timed_out) json["timed_out"] = true;
  // A server keeps the seed to itself until the game is over.
  if (game.match().standing.over) json["seed"] = std::to_string(game.setup.seed);
  json["turn"] = turn_json(game.tree, game.cursor);
  return one_line(json);
}

Events read_played(const Field& root, const Game& game) {
  const Field sent = root.at("turn");
  if (sent.at("id").index(INT_MAX) < game.tree.size()) return {};
  if (sent.at("after").index(INT_MAX) != game.cursor) sent.fail("does not follow the last one");
  GameTree checked = game.tree;
  read_turn(sent, checked);
  const Turn& turn = checked.turn(game.tree.size());
  const std::optional<Field> trace = root.find("trace");
  Events events =
      events_of_turn(game, {.turn = turn,
                            .trace = trace ? read_trace(*trace, turn.ruling.discs.size())
                                           : trace_of(game.match().position, turn)});
  if (const auto seed = root.find("seed"); seed && checked.has_an_end()) {
    GameSetup setup = game.setup;
    setup.seed = seed->big_integer();
    events.insert(events.begin(), event::SetupChanged{setup});
  }
  return events;
}

}  // namespace

Json json_of(const request::Play& play) {
  return std::visit(CommandWriter{play}, play.command);
}

std::optional<request::Play> read_play(std::string_view type, const Field& root) {
  using request::Play;
  if (type == "shoot") return read_shoot(root);
  if (type == "aim") return Play{command::Aim{read_any_shot(root.at("shot"))}};
  if (type == "take_back") return Play{command::GoTo{root.at("to").index(INT_MAX)}};
  if (type == "assist") return Play{command::MarkAssisted{}};
  if (type == "claim") return Play{command::Claim{}};
  if (type == "resign")
    return Play{.command = command::Resign{}, .game = number_if_given(root, "game")};
  if (type == "adjust")
    return Play{command::SetController{root.at("player").index(kMaxPlayers), read_person(root)}};
  return std::nullopt;
}

std::optional<std::string> write_event(const Event& event, const Game& game) {
  if (const auto* played = std::get_if<event::TurnPlayed>(&event))
    return write_played(*played, game);
  if (const auto* moved = std::get_if<event::CursorMoved>(&event))
    return one_line({{"type", "moved"}, {"cursor", moved->node}});
  // Aims are most of what a server sends, and a Json would take a tenth of its time.
  if (const auto* aimed = std::get_if<event::Aimed>(&event)) {
    const Shot& shot = aimed->shot;
    return fmt::format(R"({{"type":"aim","shot":{{"x":{},"y":{},"vx":{},"vy":{}}}}})", shot.start.x,
                       shot.start.y, shot.velocity.x, shot.velocity.y);
  }
  return std::nullopt;
}

Events read_events(std::string_view type, const Field& root, const Game& game) {
  if (type == "turn") return read_played(root, game);
  if (type == "moved") return {event::CursorMoved{root.at("cursor").index(game.tree.size())}};
  if (type == "aim") return events_of(game, command::Aim{read_any_shot(root.at("shot"))});
  return {};
}

Json person_fields(Controller who) {
  // A profile means nothing on another machine.
  who.profile = kGuest;
  Json json = json_of(who);
  json.erase("bot");
  return json;
}

Controller read_person(const Field& root) {
  const std::optional<Field> name = root.find("name");
  const std::optional<Field> hand = root.find("hand");
  return {.name = name ? name->text(kLongestName) : "",
          .hand = hand ? read_hand(*hand) : kPersonHand,
          .technique = read_technique(root)};
}

std::optional<int> number_if_given(const Field& root, std::string_view key) {
  const std::optional<Field> field = root.find(key);
  return field ? std::optional(field->integer(0, INT_MAX)) : std::nullopt;
}

}  // namespace crokinole
