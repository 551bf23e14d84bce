#include "src/room/protocol/room_plan.hpp"

#include "game/json_writer.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "physics/boards.hpp"
#include "src/room/setups.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kStyleMark = ":style=";

}  // namespace

Controller read_bot(const Field& field) {
  const std::string text = canonical_name(field.text(100));
  const std::size_t mark = text.find(kStyleMark);
  std::optional<Bot> bot = find_bot(text.substr(0, mark));
  if (!bot) field.fail("\"{name}\" is not human, or a bot such as club", printable(text, 40));
  if (mark != std::string::npos)
    bot->thinking.style =
        parse_name<Style>(text.substr(mark + kStyleMark.size()), kStyleNames, msgid("style"));
  return bot_controller(*bot);
}

std::string bot_text(const Controller& bot) {
  return bot.style.empty() ? bot.bot : bot.bot + std::string(kStyleMark) + bot.style;
}

Json json_of(const HouseRules& house) {
  Json json{{"coaching", house.coaching},
            {"take_backs", house.take_backs},
            {"release", house.release ? Json(kReleaseNames[index_of(*house.release)]) : Json()},
            {"shot_clock", house.shot_clock}};
  if (house.slow()) json["days_per_turn"] = house.days_per_turn;
  return json;
}

HouseRules read_house_rules(const Field& parent) {
  HouseRules house;
  if (const auto field = parent.find("coaching")) house.coaching = field->boolean();
  if (const auto field = parent.find("take_backs")) house.take_backs = field->boolean();
  if (const auto field = parent.find("release"))
    house.release = field->choice<Release>(kReleaseNames, msgid("release"));
  if (const auto field = parent.find("shot_clock")) house.shot_clock = field->integer(0, 3600);
  if (const auto field = parent.find("days_per_turn")) {
    house.days_per_turn = field->integer(1, kMostDaysPerTurn);
    if (house.shot_clock > 0) field->fail("a slow game cannot also have a shot clock");
  }
  return house;
}

Json json_of(const RoomPlan& plan) {
  Json json = json_of(plan.house);
  for (Player player = 0; player < lineup_of(plan.setup.format.mode).players; ++player) {
    const Controller& who = plan.setup.players[player];
    json["players"].push_back(who.is_person() ? "human" : bot_text(who));
  }
  json["rules"] = json_of(plan.setup.format);
  json["table"] = json_of(plan.setup.material);
  return json;
}

RoomPlan read_room_plan(const Field& root) {
  root.known_keys({"type", "players", "rules", "table", "coaching", "take_backs", "release",
                   "shot_clock", "days_per_turn"});
  const std::vector<Field> players = root.at("players").items(2, kMaxPlayers);
  const std::optional<Field> rules = root.find("rules");
  const Mode mode = mode_for(players.size());
  GameSetup setup{.format = rules ? read_partial_rules(*rules, mode) : usual_format(mode),
                  .material = root.find("table") ? read_table(root) : material_of(kUsualBoard)};
  if (const std::size_t seats = lineup_of(setup.format.mode).players; seats != players.size())
    root.at("players").fail("{mode} needs {seats} players, but got {given}",
                            kModeNames[index_of(setup.format.mode)], seats, players.size());
  for (Player player = 0; player < players.size(); ++player) {
    if (canonical_name(players[player].text(100)) != "human")
      setup.players[player] = read_bot(players[player]);
  }
  name_players(setup);
  for (Player player = 0; player < players.size(); ++player) {
    if (setup.players[player].is_person())
      setup.players[player] = {.name = PlayerName::numbered("", player), .hand = kPersonHand};
  }
  return {setup, read_house_rules(root)};
}

}  // namespace crokinole
