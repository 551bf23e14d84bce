#include "game/value_reader.hpp"

#include <algorithm>

#include "game/position_code.hpp"
#include "physics/boards.hpp"
#include "rules/placement.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// Wide enough that the rules, with their better messages, catch any honest mistake.
constexpr Range kAnyNumber{-1e6, 1e6};

std::size_t read_place_in_order(const Field& field, const Lineup& lineup) {
  const std::optional<Field> given = field.find("player");
  const Player player = given ? given->index(lineup.players) : 0;
  const std::optional<Field> turn = field.find("turn");
  if (!turn)
    return static_cast<std::size_t>(std::ranges::find(lineup.order, player) - lineup.order.begin());

  const std::size_t place = turn->index(lineup.turns);
  if (given && lineup.order[place] != player) {
    turn->fail("turn {turn} belongs to player {owner}, not to player {given}", place,
               lineup.order[place], player);
  }
  return place;
}

/// A full board is a position that play can reach, though no shot can be taken in it.
void read_discs(const Field& field, Position& position) {
  const std::vector<Field> items = field.items(0, std::numeric_limits<std::size_t>::max());
  if (items.size() > kMaxDiscs) {
    field.fail(msg_n("{count} disc is too many: the board holds at most {most} with the shooter",
                     "{count} discs are too many: the board holds at most {most} with the shooter",
                     items.size(), kMaxDiscs));
  }
  for (const Field& item : items) {
    item.known_keys({"side", "x", "y"});
    const Disc disc{read_place(item), item.at("side").index(position.lineup().sides)};
    if (const auto fault = resting_fault(disc.at, position.discs)) item.fail(*fault);
    position.discs.push_back(disc);
  }
}

}  // namespace

Vec2 read_place(const Field& field) {
  const Millimetres x = field.at("x").number(kAnyNumber);
  return {x, field.at("y").number(kAnyNumber)};
}

std::optional<Venue> read_venue(const Field& parent, std::string_view key) {
  const std::optional<Field> venue = parent.find(key);
  return venue ? std::optional(venue->choice<Venue>(kVenueNames, msgid("venue"))) : std::nullopt;
}

PerSide<int> read_counts(const Field& field, std::size_t count, int most) {
  PerSide<int> counts{};
  std::ranges::transform(field.items(count, count), counts.begin(),
                         [&](const Field& item) { return item.integer(0, most); });
  return counts;
}

Position read_position(const Field& field) {
  if (field.is_text()) {
    const std::string code = field.text(kLongestCode);
    try {
      return position_from_code(code);
    } catch (const InputError& error) {
      field.fail(error.message());
    }
  }
  field.known_keys({"mode", "player", "turn", "discs", "twenties", "left", "play_to_middle"});
  const std::optional<Field> mode = field.find("mode");
  Position position =
      opening_position(mode ? mode->choice<Mode>(kModeNames, msgid("mode")) : Mode::singles);
  const Lineup& lineup = position.lineup();
  position.turn = read_place_in_order(field, lineup);
  if (const auto twenties = field.find("twenties"))
    position.twenties = read_counts(*twenties, lineup.sides, kMostTwenties);
  if (const auto left = field.find("left"))
    position.left = read_counts(*left, lineup.players, kMostLeft);
  if (const auto middle = field.find("play_to_middle")) position.play_to_middle = middle->boolean();
  if (const auto discs = field.find("discs")) read_discs(*discs, position);
  if (const auto fault = twenties_fault(position)) field.at("twenties").fail(*fault);
  return position;
}

std::optional<Message> twenties_fault(const Position& position) {
  const int to_come = position.shots_left() + static_cast<int>(position.discs.size());
  if (std::ranges::max(position.twenties) + to_come <= kMostTwenties) return std::nullopt;
  return msg("the 20s could pass the limit of {most} in this round", kMostTwenties);
}

std::optional<Message> shooter_fault(const Position& position) {
  if (position.left[position.player()] > 0) return std::nullopt;
  if (position.round_over())
    return msg("player {player} has no discs left to shoot: the round is over", position.player());
  return msg("player {player} has no discs left to shoot", position.player());
}

std::optional<Message> no_room_fault(const Position& position) {
  if (position.discs.size() == kMaxDiscs)
    return msg_n("the board is full, at {count} disc", "the board is full, at {count} discs",
                 kMaxDiscs);
  if (FreeArc(position).blocked()) return msg("the shooter's whole arc is blocked");
  return std::nullopt;
}

Position read_position_to_shoot(const Field& request) {
  const std::optional<Field> field = request.find("position");
  if (!field) return opening_position(Mode::singles);
  Position position = read_position(*field);
  if (const auto fault = shooter_fault(position))
    (field->is_text() ? *field : field->at("left")).fail(*fault);

  return position;
}

Shot read_any_shot(const Field& field) {
  return {read_place(field),
          Vec2{field.at("vx").number(kAnyNumber), field.at("vy").number(kAnyNumber)}};
}

Shot read_shot(const Field& field, const Position& position) {
  field.known_keys({"x", "y", "vx", "vy"});
  const Shot shot = read_any_shot(field);
  if (position.discs.size() == kMaxDiscs) field.fail(*no_room_fault(position));
  if (const auto fault = start_fault(position, shot.start)) field.fail(*fault);
  if (const auto fault = speed_fault(shot)) field.fail(*fault);
  return shot;
}

Hand read_hand(const Field& field) {
  field.known_keys({"angle", "speed", "place", "angle_bias", "speed_bias", "growth", "link"});
  Hand hand;
  for (const HandField& part : kHandFields)
    field.read_if_given(part.name, part.range, hand.*part.value);
  return hand;
}

Material read_table(const Field& parent) {
  Material material;
  const std::optional<Field> table = parent.find("table");
  if (!table) return material;
  if (table->is_text()) return material_of(table->choice<Board>(kBoardNames, msgid("table")));
  table->known_keys(
      {"friction", "disc_restitution", "peg_restitution", "disc_grip", "peg_grip", "hole"});
  table->read_if_given("friction", kFrictionRange, material.friction);
  table->read_if_given("disc_restitution", kRestitutionRange, material.disc_restitution);
  table->read_if_given("peg_restitution", kRestitutionRange, material.peg_restitution);
  table->read_if_given("disc_grip", kGripRange, material.disc_grip);
  table->read_if_given("peg_grip", kGripRange, material.peg_grip);
  if (const std::optional<Field> hole = table->find("hole"))
    material.hole = hole->choice<HoleRule>(kHoleRuleNames, msgid("hole"));
  return material;
}

}  // namespace crokinole
