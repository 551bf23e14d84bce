#include "game/beat.hpp"
#include "game/record.hpp"
#include "game/record_parts.hpp"
#include "game/released_terms.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "rules/placement.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void require_match(bool matches, const Field& field, MessageId source) {
  if (!matches)
    field.fail("does not follow from {source}; the file has been edited or damaged", source);
}

GameSetup read_setup(const Field& root) {
  GameSetup setup{.format = read_rules(root.at("rules")),
                  .material = read_table(root),
                  .seed = root.at("seed").big_integer(),
                  .first_round = root.at("first_round").integer(1, kMostRounds)};
  if (const auto terms = root.find("terms")) setup.terms = read_terms(*terms);
  setup.table_tuned = root.flag("table_tuned");
  if (const auto search = root.find("search")) {
    search->known_keys({"depth", "indirect"});
    if (const auto depth = search->find("depth")) setup.search.depth = depth->integer(1, 2);
    if (const auto share = search->find("indirect")) setup.search.craft = share->number({0, 1});
  }
  if (const auto score = root.find("first_score"))
    setup.first_score = read_counts(*score, setup.format.sides(), kMostScore);
  const std::size_t players = lineup_of(setup.format.mode).players;
  std::ranges::transform(root.at("players").items(players, players), setup.players.begin(),
                         read_controller);
  if (const std::optional<Field> start = root.find("start")) {
    setup.start = read_position(*start);
    require_match(setup.start->mode == setup.format.mode, *start, msgid("the game's mode"));
    if (const auto fault = shooter_fault(*setup.start)) start->fail(*fault);
  }
  return setup;
}

RuledDisc read_ruled_disc(const Field& field, Side side, bool valid) {
  const RuledDisc disc{read_place(field), field.at("side").index(kMaxSides),
                       field.at("fate").choice<Fate>(kFateNames, msgid("fate"))};
  require_match(disc.side == side, field.at("side"), msgid("the turn before"));
  require_match(disc.fate == Fate::board || (disc.fate == Fate::foul) != valid, field.at("fate"),
                msgid("the ruling's reason"));
  require_match(disc.fate != Fate::twenty || in_the_middle(disc.at), field.at("fate"),
                msgid("the disc's place"));
  require_match(field.at("points").integer(0, kTwenty) == disc.points(), field.at("points"),
                msgid("the disc's place and fate"));
  return disc;
}

Ruling read_ruling(const Field& field, const Position& before) {
  Ruling ruling{.reason = field.at("reason").choice<Reason>(kReasonNames, msgid("reason"))};
  require_match(field.at("valid").boolean() == ruling.valid(), field.at("valid"),
                msgid("the ruling's reason"));
  const bool about_contact =
      ruling.reason == Reason::contact || ruling.reason == Reason::no_contact;
  require_match(ruling.reason == Reason::forfeit ? FreeArc(before).blocked()
                                                 : about_contact == before.must_hit(),
                field.at("reason"), msgid("the turn before"));
  const std::size_t count = before.discs.size() + std::size_t{ruling.reason != Reason::forfeit};
  if (count > kMaxDiscs) field.fail("the board is full");
  for (const Field& item : field.at("discs").items(count, count)) {
    const DiscIndex disc = ruling.discs.size();
    ruling.discs.push_back(
        read_ruled_disc(item, disc < before.discs.size() ? before.discs[disc].side : before.side(),
                        ruling.valid()));
  }
  set_next_position(before, ruling);
  require_match(read_position(field.at("position")) == ruling.next, field.at("position"),
                msgid("the ruling's discs"));
  require_match(read_counts(field.at("scores"), before.lineup().sides, kMostScore) ==
                    round_points(ruling.next),
                field.at("scores"), msgid("the ruling's discs"));
  return ruling;
}

}  // namespace

void read_turn(const Field& field, GameTree& tree) {
  field.known_keys({"id", "after", "round", "player", "intended", "executed", "hand", "table",
                    "samples", "release", "sway", "flick", "timing", "by_bot", "timed_out",
                    "ruling", "score"});
  require_match(field.at("id").index(kMaxTurns + 1) == tree.size(), field.at("id"),
                msgid("the turns before it"));
  const NodeId parent = field.at("after").index(tree.size());
  const auto& [standing, position] = tree.match(parent);
  if (standing.over) field.fail("comes after the end of the game");
  require_match(field.at("round").integer(1, std::numeric_limits<int>::max()) == standing.round,
                field.at("round"), msgid("the turn before"));
  require_match(field.at("player").index(kMaxPlayers) == position.player(), field.at("player"),
                msgid("the turn before"));

  Turn turn{.ruling = read_ruling(field.at("ruling"), position)};
  if (!turn.forfeited()) {
    turn.intended = read_shot(field.at("intended"), position);
    turn.executed = read_shot(field.at("executed"), position);
    turn.hand = read_hand(field.at("hand"));
    turn.material = read_table(field);
    turn.samples = read_samples(field);
    turn.technique = read_technique(field);
    if (const auto timing = field.find("timing")) turn.timing = timing->number(kTimingRange);
    turn.by_bot = field.flag("by_bot");
    turn.timed_out = field.flag("timed_out");
  }
  const Scores score = read_counts(field.at("score"), position.lineup().sides, kMostScore);
  require_match(tree.match(tree.add(parent, turn)).standing.score == score, field.at("score"),
                msgid("the rounds played"));
}

Game read_record(const Field& root) {
  check_format(root, kRecordFormat, kRecordVersion);
  root.known_keys({"format",      "version",  "rules",       "seed",        "table",
                   "players",     "start",    "first_round", "first_score", "terms",
                   "table_tuned", "search",   "assisted",    "claimed",     "resigned",
                   "conceded",    "given_up", "cursor",      "line_end",    "turns"});
  Game game(read_setup(root));
  for (const Field& turn : root.at("turns").items(0, kMaxTurns)) read_turn(turn, game.tree);
  game.assisted = root.at("assisted").boolean();
  if (const auto side = root.find("claimed")) game.claimed = side->index(game.setup.format.sides());
  if (const auto side = root.find("resigned"))
    game.resigned = side->index(game.setup.format.sides());
  if (const auto side = root.find("conceded"))
    game.conceded = side->index(game.setup.format.sides());
  game.given_up = root.flag("given_up");
  game.cursor = root.at("cursor").index(game.tree.size());
  game.tree.prefer(root.at("line_end").index(game.tree.size()));
  game.tree.prefer(game.cursor);
  if (!root.find("terms")) give_released_game_its_terms(game);
  return game;
}

Game read_record(std::string_view bytes, const WarningSink& warn) {
  Document document(decode_text(bytes));
  Game game = read_record(document.root());
  for (const Message& warning : document.warnings()) {
    if (warn) warn(in_english(warning));
  }
  return game;
}

}  // namespace crokinole
