#include "src/coach/shared.hpp"

#include <fmt/format.h>

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/record.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "src/platform/packed_text.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

constexpr std::array<std::string_view, std::variant_size_v<Shared>> kKinds{
    "position", "puzzle", "shot", "table", "five", "ghost"};

SharedTable read_shared_table(const Field& root) {
  SharedTable table{position_from_code(root.at("position").text())};
  const Format format = usual_format(table.position.mode);
  table.round = root.at("round").integer(0, format.rounds);
  Side side = 0;
  for (const Field& score : root.at("score").items(format.sides(), format.sides()))
    table.score[side++] = score.integer(0, table.highest_score());
  const std::size_t players = table.position.lineup().players;
  Player player = 0;
  for (const Field& name : root.at("names").items(players, players))
    table.names[player++] = name.text(kLongestName);
  return table;
}

Json json_of_table(const SharedTable& table) {
  const Lineup& lineup = table.position.lineup();
  return {{"position", position_code(table.position)},
          {"round", table.round},
          {"score", json_of(table.score, lineup.sides)},
          {"names", std::vector(table.names.begin(), table.names.begin() + lineup.players)}};
}

DailyChallenge read_challenge(const Field& root) {
  DailyChallenge challenge{{read_day(root.at("date"))}, root.at("name").text(kLongestName)};
  challenge.result.footing = read_footing(root.at("footing"));
  for (const Field& shot : root.at("shots").items(kDailyShots, kDailyShots))
    challenge.result.marks.push_back(read_daily_mark(shot));
  return challenge;
}

Json json_of_challenge(const DailyChallenge& challenge) {
  const DailyResult& result = challenge.result;
  Json json{{"date", date_text(result.day)},
            {"name", challenge.name},
            {"footing", kFootingNames[index_of(result.footing)]}};
  for (const DailyMark& mark : result.marks) json["shots"].push_back(json_of(mark));
  return json;
}

Shared read_contents(std::string_view kind, std::string_view contents) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 10;
  if (kind == kKinds[0]) return position_from_code(contents);
  Document document(inflate_base64(contents, kMostBytes));
  if (kind == kKinds[1]) return read_puzzle(document.root());
  if (kind == kKinds[3]) return read_shared_table(document.root());
  if (kind == kKinds[4]) return read_challenge(document.root());
  if (kind == kKinds[5]) return read_ghost(document.root());
  SharedShot shot{read_record(document.root())};
  if (shot.game.tree.size() != 2) throw InputError("it must hold one shot");
  shot.game.cursor = 1;
  return shot;
}

}  // namespace

SharedShot shared_shot(const Game& game, NodeId turn) {
  GameSetup setup{.format = game.setup.format,
                  .material = game.tree.turn(turn).material,
                  .start = game.tree.before(turn).position};
  keep_to_one_round(setup.format);
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player)
    setup.players[player].name = game.setup.players[player].name;
  SharedShot shot{Game(setup)};
  shot.game.cursor = shot.game.tree.add(kRoot, game.tree.turn(turn));
  return shot;
}

Points SharedTable::highest_score() const {
  const Format format = usual_format(position.mode);
  return round_award(format.scoring, {1}, format.sides())[0] * std::max(0, round - 1);
}

SharedTable shared_table(const GameSetup& setup, const Match& match) {
  SharedTable table{match.position};
  const Format usual = usual_format(setup.format.mode);
  if (setup.format.scoring == usual.scoring && setup.format.rounds == usual.rounds &&
      match.standing.stage == Stage::regular && !match.standing.over && match.standing.round > 1) {
    table.round = match.standing.round;
    table.score = match.standing.score;
  }
  for (Player player = 0; player < setup.seated().size(); ++player) {
    if (const PlayerName& name = setup.players[player].name; !name.is_default())
      table.names[player] = name;
  }
  return table;
}

std::string link_to(std::string_view site, const Shared& shared) {
  std::string contents;
  if (const auto* table = std::get_if<SharedTable>(&shared)) {
    // A bare position has a shorter link.
    if (table->bare()) return link_to(site, table->position);
    contents = deflate_base64(one_line(json_of_table(*table)));
  }
  if (const auto* position = std::get_if<Position>(&shared)) contents = position_code(*position);
  if (const auto* puzzle = std::get_if<Puzzle>(&shared))
    contents = deflate_base64(one_line(json_of(*puzzle)));
  if (const auto* shot = std::get_if<SharedShot>(&shared))
    contents = deflate_base64(write_record(shot->game));
  if (const auto* challenge = std::get_if<DailyChallenge>(&shared))
    contents = deflate_base64(one_line(json_of_challenge(*challenge)));
  if (const auto* ghost = std::get_if<Ghost>(&shared))
    contents = deflate_base64(one_line(json_of(*ghost)));
  return fmt::format("{}#{}={}", site, kKinds[shared.index()], contents);
}

Shared read_shared(std::string_view text) {
  const std::size_t hash = text.find('#');
  if (hash == std::string_view::npos) return position_from_code(text);
  // A mail program breaks long lines, and a sentence may end in the link.
  std::string rest(text.substr(hash + 1));
  std::erase_if(rest,
                [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
  rest.erase(rest.find_last_not_of(".,;!?)>\"'") + 1);
  constexpr std::array kDamaged{
      msgid("the link's position is damaged"), msgid("the link's puzzle is damaged"),
      msgid("the link's shot is damaged"),     msgid("the link's position is damaged"),
      msgid("the link's score is damaged"),    msgid("the link's ghost is damaged")};
  for (std::size_t index = 0; index < kKinds.size(); ++index) {
    const std::string_view kind = kKinds[index];
    if (rest.starts_with(std::string(kind) + "="))
      return naming(kDamaged[index],
                    [&] { return read_contents(kind, rest.substr(kind.size() + 1)); });
  }
  throw InputError("the link is damaged, or is for a later version of the game");
}

SharedTable table_in(const Shared& shared) {
  if (const auto* table = std::get_if<SharedTable>(&shared)) return *table;
  if (const auto* puzzle = std::get_if<Puzzle>(&shared)) return {puzzle->position};
  if (const auto* shot = std::get_if<SharedShot>(&shared))
    return shared_table(shot->game.setup, shot->game.tree.match(kRoot));
  if (const auto* position = std::get_if<Position>(&shared)) return {*position};
  throw InputError("that link holds no position");
}

}  // namespace crokinole
