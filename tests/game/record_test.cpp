#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/record.hpp"
#include "game/score_card.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

TEST(Record, VersionOneOfEachModeOpensWithItsScore) {
  const std::array<Scores, 5> scores{
      {{7, 1, 0, 0}, {15, 60, 0, 0}, {50, 40, 0, 0}, {13, 14, 9, 0}, {15, 0, 20, 0}}};
  for (const Mode mode : kModes) {
    const Game game = read_record(
        contents(fixture("version-1/" + std::string(kModeNames[index_of(mode)]) + ".json")));
    EXPECT_EQ(game.setup.format.mode, mode);
    EXPECT_EQ(game.match().standing.score, scores[index_of(mode)]);
    EXPECT_GT(game.tree.children(kRoot).size(), 1);
  }
}

TEST(Record, AGameFromOtherPhysicsKeepsItsScoresAndPlaysOn) {
  Session session(bot_setup({}, "classic", 3));
  for (int turn = 0; turn < 20; ++turn) play_bot_turn(session);
  std::string text = write_record(session.game());
  while (text.find("\"friction\":0.1,") != std::string::npos)
    text = replaced(text, "\"friction\":0.1,", "\"friction\":0.13,");

  Session opened(read_record(text));
  EXPECT_EQ(opened.game().match(), session.game().match());
  play_bot_turn(opened);
  EXPECT_EQ(opened.game().cursor, 21);
}

TEST(Record, AFullBoardOpensThoughNoShotCanBeTakenOnIt) {
  Position crowded = position_with({});
  crowded.play_to_middle = false;
  for (int disc = 0; disc < 47; ++disc)
    crowded.discs.push_back({direction_at(disc * kPi / 12) * (disc < 24 ? 150.0 : 190.0), 0});
  GameSetup setup = bot_setup({}, "classic", 1);
  setup.start = crowded;
  Session session(setup);
  session.apply(command::Shoot{north_from(0, 250)});
  const Position& full = session.game().match().position;
  ASSERT_EQ(full.discs.size(), kMaxDiscs);
  EXPECT_EQ(position_from_code(position_code(full)).discs.size(), kMaxDiscs);
  const Json request{{"position", json_of(full)}};
  EXPECT_EQ(read_position_to_shoot(Document(request.dump()).root()), full);
  play_bot_turn(session);
  EXPECT_TRUE(read_record(write_record(session.game())) == session.game());
}

TEST(Record, ADamagedFileGetsAMessageThatNamesTheCause) {
  const std::string good = write_record(play_out(bot_setup({.discs_each = 2}, "classic", 1)));
  const auto error = [](const std::string& text) { return error_of([&] { read_record(text); }); };
  EXPECT_THAT(error(good.substr(0, good.size() / 2)), HasSubstr("cut off"));
  EXPECT_THAT(error(replaced(good, "\"version\": 1", "\"version\": 2")), HasSubstr("newer"));
  EXPECT_THAT(error(replaced(good, "\"score\":[0,0]", "\"score\":[8,0]")),
              HasSubstr("turns[0].score: does not follow"));
  EXPECT_THAT(error(replaced(good, "\"left\":[1,2]", "\"left\":[2,2]")),
              HasSubstr("turns[0].ruling.position"));
  EXPECT_THAT(error(replaced(good, "\"after\":0", "\"after\":5")), HasSubstr("turns[0].after"));
  EXPECT_THAT(error(replaced(good, "\"reason\":\"middle\"", "\"reason\":\"contact\"")),
              HasSubstr("ruling.reason"));
  EXPECT_THAT(error(std::string(100000, '[')), HasSubstr("limit of 32"));
  EXPECT_THAT(error("{\"mode\": \"singles\"}"), HasSubstr("other kind of file"));
  EXPECT_THAT(error(""), HasSubstr("empty"));
}

TEST(PositionCode, ADiscJustInsideALineStaysInside) {
  EXPECT_EQ(round_points(position_from_code(
                position_code(position_with({{{0, 84.9249}, 0}, {{288.1249, 0}, 1}})))),
            (Scores{15, 5}));
}

TEST(PositionCode, AReleasedCodeStillOpens) {
  EXPECT_EQ(position_from_code("CK1-01000088011MJFGCYB07E12D"), position_with({{{150, -100}, 1}}));
}

TEST(PositionCode, EveryWrongSymbolSwapAndCutIsDetected) {
  const std::string code = position_code(position_with({{{150, -100}, 1}, {{-20, 31.5}, 0}}));
  const auto refused = [](const std::string& text) {
    return error_of([&] { position_from_code(text); }) != "no error";
  };
  for (std::size_t i = 4; i < code.size(); ++i) {
    EXPECT_TRUE(refused(code.substr(0, i)));
    for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ?")) {
      EXPECT_EQ(refused(std::string(code).replace(i, 1, 1, symbol)), symbol != code[i]);
    }
    std::string swapped = code;
    std::swap(swapped[i], swapped[i + 1 < code.size() ? i + 1 : i]);
    EXPECT_EQ(refused(swapped), swapped != code);
  }
}

TEST(Record, ADecidedShootOutStopsAndOneThatWentOnStillOpens) {
  for (const bool stops : {true, false}) {
    GameSetup setup{.format = {.discs_each = 1,
                               .rounds = 1,
                               .tie_break = TieBreak::shoot_out,
                               .shoot_out_stops = stops}};
    Session session(setup);
    int rounds_ended = 0;
    while (!session.game().match().standing.over) {
      // Both miss in the round, and only south sinks any in the shoot-out.
      const auto& [standing, position] = session.game().match();
      const bool sinks = standing.stage == Stage::shoot_out && position.side() == 0;
      for (const Event& each : session.apply(command::Shoot{
               shot_towards(start_at(position.seat(), 0), {0, 0}, sinks ? 875 : 200)}))
        rounds_ended += int{std::holds_alternative<event::RoundEnded>(each)};
    }
    const Game& game = session.game();
    EXPECT_EQ(game.match().position.twenties[0], stops ? 6 : 12);
    EXPECT_EQ(game.tree.size() - 1, 2 + (stops ? 13 : 24));
    EXPECT_EQ(rounds_ended, 2);
    EXPECT_EQ(score_card(game.tree, game.cursor).rounds.size(), 2);
    EXPECT_EQ(read_record(write_record(game)).tree, game.tree);
  }
}

TEST(Record, RulesThatDoNotSayWhetherAShootOutStopsAreThoseOfReleaseOne) {
  const auto read_without_it = [](const Format& format) {
    Json rules = json_of(format);
    rules.erase("shoot_out_stops");
    return read_rules(Document(rules.dump()).root());
  };
  EXPECT_TRUE(Format{}.shoot_out_stops);
  EXPECT_FALSE(read_without_it({.tie_break = TieBreak::shoot_out}).shoot_out_stops);
  EXPECT_EQ(read_without_it({}), Format{});
}

TEST(Document, RefusesWhatIsDeeperThanItsRulesAllow) {
  EXPECT_EQ(Document(R"([{"a": "[[["}])", {.most_depth = 2}).root().items(0, 1).size(), 1);
  EXPECT_THROW(Document(R"([{"a": []}])", {.most_depth = 2}), TooDeepError);
  EXPECT_THROW(Document(std::string(100000, '['), {.allows_repeats = true}), TooDeepError);
}

TEST(Document, TakesTheLaterOfARepeatedKeyOnlyWhereThatIsAllowed) {
  const std::string text = R"({"a": 1, "b": {"a": 5}, "a": 2})";
  EXPECT_EQ(error_of([&] { const Document strict(text); }), "a: is given twice");
  Document lenient(text, {.allows_repeats = true});
  EXPECT_EQ(lenient.root().at("a").integer(0, 9), 2);
  EXPECT_EQ(lenient.repeated_key(), "a");
}

TEST(Document, AnErrorCanBeWordedInAnotherLanguage) {
  const Catalogue other(
      {{"{disc} is in the hole", {"Im Loch liegt {disc}"}}, {"the disc", {"die Scheibe"}}}, {});
  try {
    read_position(Document(R"({"discs": [{"side": 0, "x": 0, "y": 0}]})").root());
    ADD_FAILURE() << "a disc rests in the hole";
  } catch (const InputError& error) {
    EXPECT_EQ(other.words(error.message()), "discs[0]: Im Loch liegt die Scheibe");
    EXPECT_STREQ(error.what(), "discs[0]: the disc is in the hole");
  }
}

}  // namespace

}  // namespace crokinole
