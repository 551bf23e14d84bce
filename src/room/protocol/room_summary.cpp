#include "src/room/protocol/room_summary.hpp"

#include <climits>

#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "text/names.hpp"

namespace crokinole {

Json json_of(const std::vector<std::vector<PlayerName>>& sides) {
  Json json = Json::array();
  for (const std::vector<PlayerName>& names : sides)
    json.push_back(std::vector<std::string>(names.begin(), names.end()));
  return json;
}

std::vector<std::vector<PlayerName>> read_names_by_side(const Field& field) {
  std::vector<std::vector<PlayerName>> sides;
  for (const Field& side : field.items(0, kMaxSides)) {
    std::vector<PlayerName>& names = sides.emplace_back();
    for (const Field& name : side.items(1, 2)) names.emplace_back(name.text(kLongestName));
  }
  return sides;
}

Json json_of(const RoomProgress& progress) {
  return {{"stage", kRoomStageNames[index_of(progress.stage)]},
          {"turns", progress.turns},
          {"player", json_or_null(progress.player)}};
}

RoomProgress read_room_progress(const Field& field) {
  const std::optional<Field> player = field.find("player");
  return {field.at("stage").choice<RoomStage>(kRoomStageNames, msgid("stage")),
          field.at("turns").index(INT_MAX),
          player ? std::optional(player->index(kMaxPlayers)) : std::nullopt};
}

Json json_of(const RoomSummary& summary) {
  Json json{{"number", summary.game_number}};
  json.update(json_of(summary.progress));
  json.update({{"waits_for_you", summary.waits_for_you},
               {"deadline", json_or_null(summary.deadline)},
               {"sides", json_of(summary.sides)}});
  return json;
}

RoomSummary read_room_summary(const Field& field) {
  const std::optional<Field> deadline = field.find("deadline");
  return {field.at("number").integer(1, INT_MAX), read_room_progress(field),
          field.flag("waits_for_you"),
          deadline ? std::optional(deadline->number(kAnyDate)) : std::nullopt,
          read_names_by_side(field.at("sides"))};
}

}  // namespace crokinole
