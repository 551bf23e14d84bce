#include "game/json_writer.hpp"

#include <fmt/core.h>

namespace crokinole {

Json json_of(const PerSide<int>& values, std::size_t count) {
  return std::vector(values.begin(), values.begin() + count);
}

Json json_of(const Position& position) {
  Json json{{"mode", kModeNames[index_of(position.mode)]}, {"player", position.player()}};
  if (position.mode == Mode::two_v_one) json["turn"] = position.turn;
  json["discs"] = Json::array();
  for (const Disc& disc : position.discs)
    json["discs"].push_back({{"side", disc.side}, {"x", disc.at.x}, {"y", disc.at.y}});
  json["twenties"] = json_of(position.twenties, position.lineup().sides);
  json["left"] = json_of(position.left, position.lineup().players);
  json["play_to_middle"] = position.play_to_middle;
  return json;
}

Json json_of(const Shot& shot) {
  return {
      {"x", shot.start.x}, {"y", shot.start.y}, {"vx", shot.velocity.x}, {"vy", shot.velocity.y}};
}

Json json_of(const Hand& hand) {
  Json json;
  for (const HandField& field : kHandFields) json[std::string(field.name)] = hand.*field.value;
  if (hand.link == 0) json.erase("link");
  return json;
}

Json json_of(const Material& material) {
  Json json{{"friction", material.friction},
            {"disc_restitution", material.disc_restitution},
            {"peg_restitution", material.peg_restitution}};
  // A reader takes what is left out from `plain`.
  if (material.grips())
    json.update({{"disc_grip", material.disc_grip}, {"peg_grip", material.peg_grip}});
  if (material.hole != Material{}.hole) json["hole"] = kHoleRuleNames[index_of(material.hole)];
  return json;
}

Json json_of(const Ruling& ruling) {
  Json discs = Json::array();
  for (const RuledDisc& disc : ruling.discs) {
    discs.push_back({{"side", disc.side},
                     {"x", disc.at.x},
                     {"y", disc.at.y},
                     {"fate", kFateNames[index_of(disc.fate)]},
                     {"points", disc.points()}});
  }
  return {{"valid", ruling.valid()},
          {"reason", kReasonNames[index_of(ruling.reason)]},
          {"discs", std::move(discs)},
          {"scores", json_of(round_points(ruling.next), ruling.next.lineup().sides)},
          {"position", json_of(ruling.next)}};
}

Json shoot_request(const Position& position, const Shot& shot, const Material& material) {
  return {{"position", json_of(position)}, {"shot", json_of(shot)}, {"table", json_of(material)}};
}

std::string one_line(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string file_text(std::string_view format, int version, const Json& fields) {
  std::string text = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {}", format, version);
  for (const auto& field : fields.items()) {
    const Json& value = field.value();
    text += fmt::format(",\n  {}: ", one_line(field.key()));
    if (!value.is_array() || value.empty()) {
      text += one_line(value);
      continue;
    }
    for (std::size_t i = 0; i < value.size(); ++i)
      text += (i == 0 ? "[\n    " : ",\n    ") + one_line(value[i]);
    text += "\n  ]";
  }
  return text + "\n}\n";
}

}  // namespace crokinole
