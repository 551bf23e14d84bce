#include "src/room/protocol/replies.hpp"

#include <fmt/format.h>
#include <climits>
#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
#include "rules/placement.hpp"
#include "src/platform/language.hpp"
#include "text/catalogue.hpp"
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

}  // namespace

Reply read_reply(std::string_view text, const std::optional<Game>& game) {
  Document document(text);
  const Field root = document.root();
  const std::string type = root.at("type").text();
  if (type == "joined") return read_whole(root, true);
  if (type == "error") {
    const std::optional<Field> about = root.find("about");
    return reply::Error{root.at("code").text(), tr(read_refusal_words(root)),
                        about ? about->text() : ""};
  }
  if (type == "past")
    return reply::Past{root.at("number").integer(1, INT_MAX), read_record(root.at("game"))};
  if (type == "summary") return read_room_summary(root);
  if (!game) return {};

  const Position& position = game->match().position;
  if (type == "game") return read_whole(root, false);
  if (type == "room") return read_room_view(root, position.lineup());
  if (type == "said") {
    const auto phrase = static_cast<std::size_t>(
        std::ranges::find(kPhraseNames, root.at("phrase").text()) - kPhraseNames.begin());
    if (phrase < kPhraseNames.size())
      return reply::Said{root.at("player").index(position.lineup().players), phrase};
  }
  return read_events(type, root, *game);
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

std::string write_reply(const RoomView& view) {
  Json json{{"type", "room"}};
  json.update(json_of(view));
  return one_line(json);
}

std::string write_past(int number, std::string_view game) {
  return with_member({{"type", "past"}, {"number", number}}, "game", game);
}

std::string write_reply(const RoomSummary& summary) {
  Json json{{"type", "summary"}};
  json.update(json_of(summary));
  return one_line(json);
}

Json json_of(const Warnings& warnings) {
  Json list = Json::array();
  for (const Message& warning : warnings) list.push_back(in_english(warning));
  return list;
}

std::string write_reply(const reply::Said& said) {
  return one_line(
      {{"type", "said"}, {"player", said.player}, {"phrase", kPhraseNames[said.phrase]}});
}

std::string write_reply(const Refusal& refusal, std::string_view about) {
  Json json{{"type", "error"}};
  json.update(refusal.json());
  if (!about.empty()) json["about"] = about;
  return one_line(json);
}

}  // namespace crokinole
