#include "src/room/protocol/replies.hpp"

#include <fmt/format.h>
#include <climits>
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
#include "rules/placement.hpp"
#include "src/room/protocol/trace_json.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Adds a member that is JSON already.
std::string with_member(const Json& object, std::string_view key, std::string_view value) {
  std::string text = one_line(object);
  text.pop_back();
  return fmt::format("{},\"{}\":{}}}", text, key, value);
}

reply::Whole read_whole(const Field& root, bool joined) {
  if (const auto spoken = root.find("protocol"); spoken && spoken->integer(0, INT_MAX) > kProtocol)
    throw NewerVersionError("the server is of a later version, so update the game");
  reply::Whole whole{read_record(root.at("game"))};
  whole.view = read_room_view(root.at("room"), whole.game.match().position.lineup());
  if (joined) whole.token = root.at("token").text(200);
  return whole;
}

Reply read_played(const Field& root, Game game) {
  const Field turn = root.at("turn");
  if (turn.at("id").index(INT_MAX) < game.tree.size()) return {};
  if (turn.at("after").index(INT_MAX) != game.cursor) turn.fail("does not follow the last one");
  read_turn(turn, game.tree);
  game.cursor = game.tree.size() - 1;
  if (const auto seed = root.find("seed")) game.setup.seed = seed->big_integer();

  const Turn& played = game.tree.turn(game.cursor);
  const std::optional<Field> sent = root.find("trace");
  Trace trace = sent ? read_trace(*sent, played.ruling.discs.size())
                     : trace_of(game.tree.before(game.cursor).position, played);
  const std::optional<Field> late = root.find("timed_out");
  return reply::Played{std::move(game), std::move(trace), late && late->boolean()};
}

}  // namespace

Reply read_reply(std::string_view text, const std::optional<Game>& game) {
  Document document(text);
  const Field root = document.root();
  const std::string type = root.at("type").text();
  if (type == "joined") return read_whole(root, true);
  if (type == "error") {
    const std::optional<Field> about = root.find("about");
    return reply::Error{root.at("code").text(), printable(root.at("message").text(10'000), 300),
                        about ? about->text() : ""};
  }
  if (!game) return {};

  const Position& position = game->match().position;
  if (type == "game") return read_whole(root, false);
  if (type == "turn") return read_played(root, *game);
  if (type == "room") return read_room_view(root, position.lineup());
  if (type == "moved") return reply::Moved{root.at("cursor").index(game->tree.size())};
  if (type == "aim") {
    const Shot shot = read_any_shot(root.at("shot"));
    if (!start_fault(position, shot.start) && !speed_fault(shot)) return reply::Aimed{shot};
  }
  if (type == "said") {
    const auto phrase = static_cast<std::size_t>(
        std::ranges::find(kPhraseNames, root.at("phrase").text()) - kPhraseNames.begin());
    if (phrase < kPhraseNames.size())
      return reply::Said{root.at("player").index(position.lineup().players), phrase};
  }
  return {};
}

std::string write_joined(std::string_view game, const RoomView& view, std::string_view token) {
  return with_member({{"type", "joined"},
                      {"protocol", kProtocol},
                      {"player", view.own.empty() ? Json() : Json(view.own[0])},
                      {"token", token},
                      {"room", json_of(view)}},
                     "game", game);
}

std::string write_game(std::string_view game, const RoomView& view) {
  return with_member({{"type", "game"}, {"room", json_of(view)}}, "game", game);
}

std::string write_turn(std::string_view turn, const Trace& trace, bool timed_out,
                       std::optional<Seed> seed) {
  Json json{{"type", "turn"}, {"trace", json_of(trace)}};
  if (timed_out) json["timed_out"] = true;
  if (seed) json["seed"] = std::to_string(*seed);
  return with_member(json, "turn", turn);
}

std::string write_reply(const RoomView& view) {
  Json json{{"type", "room"}};
  json.update(json_of(view));
  return one_line(json);
}

std::string write_reply(const reply::Moved& moved) {
  return one_line({{"type", "moved"}, {"cursor", moved.cursor}});
}

std::string write_reply(const reply::Aimed& aimed) {
  return one_line({{"type", "aim"}, {"shot", json_of(aimed.shot)}});
}

std::string write_reply(const reply::Said& said) {
  return one_line(
      {{"type", "said"}, {"player", said.player}, {"phrase", kPhraseNames[said.phrase]}});
}

std::string write_reply(const reply::Error& error) {
  Json json{{"type", "error"}, {"code", error.code}, {"message", error.message}};
  if (!error.about.empty()) json["about"] = error.about;
  return one_line(json);
}

}  // namespace crokinole
