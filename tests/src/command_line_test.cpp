#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "game/position_code.hpp"
#include "src/cli/request_splitter.hpp"
#include "src/coach/puzzle.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

std::vector<Json> lines_of(const std::string& text) {
  std::vector<Json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
  return lines;
}

Json reply(const std::string& arguments, const std::string& input = "") {
  const Ran ran = run_program(arguments, input);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return lines_of(ran.out).at(0);
}

void expect_refusal(const std::string& arguments, const std::string& input,
                    const std::string& message) {
  const Ran ran = run_program(arguments, input);
  EXPECT_TRUE(ran.status == 1 || ran.status == 2) << input.substr(0, 200);
  EXPECT_THAT(ran.err, HasSubstr(message));
  EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
}

const std::string kShot = R"("shot": {"x": 0, "y": -304.8, "vx": 0, "vy": 875})";
std::string request(const std::string& position) {
  return "{\"position\": " + position + ", " + kShot + "}";
}

TEST(Shoot, RulesEveryCaseRightlyWithBothEngines) {
  const std::string cases = contents(fixture("rulings.jsonl"));
  const std::vector<Json> requests = lines_of(cases);
  for (const std::string engine : {"box2d", "predictor"}) {
    const Ran ran = run_program("shoot - --engine " + engine, cases);
    const std::vector<Json> replies = lines_of(ran.out);
    ASSERT_EQ(replies.size(), requests.size());
    EXPECT_EQ(ran.err, "");
    for (std::size_t i = 0; i < replies.size(); ++i) {
      SCOPED_TRACE(requests[i]["name"]);
      const Json wanted = requests[i]["expect"].flatten();
      const Json given = replies[i].flatten();
      for (const auto& field : wanted.items()) {
        const Json& value = given.at(field.key());
        EXPECT_TRUE(value.is_number_float()
                        ? std::abs(value.get<double>() - field.value().get<double>()) < 0.1
                        : value == field.value())
            << field.key();
      }
    }
  }
}

TEST(Shoot, ItsPositionCanBeSentBackIn) {
  const Json first =
      reply("shoot -", request(R"({"mode": "two-v-one", "turn": 2, "twenties": [1, 0]})"));
  EXPECT_EQ(first["scores"], Json({40, 0}));
  EXPECT_EQ(first["position"]["player"], 2);
  EXPECT_GT(
      reply("think - --bot classic", Json{{"position", first["position"]}}.dump())["shot"]["x"],
      200);
}

TEST(Shoot, NamesTheFieldAndTheCauseOfBadInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\"shot\": {\"x\": ", "shot.x: malformed JSON: the text is cut off"},
      {"[1]", "expected an object"},
      {"{}", "request 1 (line 1): shot: is missing"},
      {replaced(request("{}"), "875", "\"fast\""), "shot.vy: expected a number"},
      {replaced(request("{}"), "875", "1e999"), "shot.vy: 1e999 is not a finite number"},
      {replaced(request("{}"), "875", "NaN"), "shot.vy: malformed JSON: NaN"},
      {replaced(request("{}"), "875", "4001"), "at most 4000"},
      {replaced(request("{}"), "875", "0"), "above 0"},
      {replaced(request("{}"), "-304.8", "-200"), "shot: the start is 200 mm"},
      {request(R"({"mode": "triples"})"), "position.mode: unknown mode \"triples\""},
      {request(R"({"player": 2})"), "position.player: 2 is out of range"},
      {request(R"({"player": 1})"), "quadrant"},
      {request(R"({"player": 0, "player": 0})"), "position.player: is given twice"},
      {request(R"({"left": [0, 3]})"), "position.left: player 0 has no discs left"},
      {request(R"({"twenties": [999, 0]})"), "position.twenties: the 20s could pass the limit"},
      {request(R"({"twenties": [1]})"), "position.twenties: has 1 items, but must have 2"},
      {request(R"({"discs": [{"side": 0, "x": 50, "y": 0}, {"side": 1, "x": 60, "y": 0}]})"),
       "position.discs[1]: the disc overlaps disc 0"},
      {request(R"({"discs": [{"side": 0, "x": 94, "y": 39}]})"), "overlaps the peg"},
      {request(R"({"discs": [{"side": 0, "x": 2, "y": 0}]})"), "in the hole"},
      {request(R"({"discs": [{"side": 0, "x": 289, "y": 0}]})"), "outer line"},
      {request(R"({"discs": [{"side": 0, "x": 0, "y": -280}]})"), "the start overlaps disc 0"},
      {request(R"({}, "table": {"friction": 0})"), "table.friction: 0 is out of range"},
      {request("{}") + "\n\n{\"name\": \"second\"}", "request 2 \"second\" (line 3)"},
      {std::string(100000, '['), "limit of 32"},
      {"{\"name\": \"" + std::string(2 << 20, 'a'), "limit of 1 MiB"},
      {"\n", "holds no request"},
  };
  for (const auto& [input, message] : cases) expect_refusal("shoot -", input, message);
}

TEST(Shoot, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = request(R"({"mode": "singles"})");
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char letter : clean) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  const Json wanted = reply("shoot -", clean);
  for (const std::string& input :
       {"\xef\xbb\xbf" + clean, little, big, "\r\n\r\n" + replaced(clean, ", ", ",\r\n") + "\r\n",
        replaced(clean, "singles", " Singles"),
        request("\"" + position_code(opening_position(Mode::singles)) + "\"")}) {
    EXPECT_EQ(reply("shoot -", input), wanted);
  }
}

TEST(Shoot, SaysHowToSaveAFileInAnotherEncoding) {
  using namespace std::string_literals;
  for (const std::string& input :
       {"{\0}\0"s, "\0{\0}"s, "\xff\xfe\0\0{\0\0\0}\0\0\0"s, "{\"name\": \"Zo\xeb\"}"s})
    expect_refusal("shoot -", input, "save it as UTF-8");
}

TEST(Requests, AreHandedOnWithTheirLastByteHoweverTheyArrive) {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"[\"🎯\"]"sv, "\xef\xbb\xbf[\"🎯\"]"sv, "\xff\xfe[\0\"\0\x3c\xd8\xaf\xdf\"\0]\0"sv,
        "\xfe\xff\0[\0\"\xd8\x3c\xdf\xaf\0\"\0]"sv}) {
    RequestSplitter splitter;
    // The second is as from another file, joined to the first.
    for (int request = 0; request < 2; ++request) {
      for (std::size_t at = 0; at < bytes.size(); ++at) {
        splitter.feed(bytes.substr(at, 1));
        EXPECT_EQ(splitter.next().value_or(""), at + 1 == bytes.size() ? "[\"🎯\"]" : "");
      }
    }
    splitter.feed("");
    EXPECT_EQ(splitter.next(), std::nullopt);
  }
}

TEST(Shoot, ForfeitsTheDiscWhenThinkFindsNoRoom) {
  Position position = position_with({});
  for (int degrees = -48; degrees <= 48; degrees += 8)
    position.discs.push_back({start_at(Seat::south, to_radians(degrees)) * (286 / kOuterLine), 1});
  Json asked{{"position", json_of(position)}};
  asked["shot"] = reply("think -", asked.dump())["shot"];
  const Json ruling = reply("shoot -", asked.dump());
  EXPECT_EQ(ruling["reason"], "forfeit");
  EXPECT_EQ(ruling["position"]["left"], Json({7, 8}));
}

TEST(Shoot, WarnsOfUnknownKeys) {
  const Ran ran = run_program("shoot -", request(R"({"twentys": [1, 1]})"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("position.twentys"));
}

TEST(Think, GivesOddsAndTheSameShotOnAnyThreadCount) {
  const std::string input =
      R"({"game": {"scoring": "tournament", "score": [3, 1], "round": 3, "rounds": 4}})";
  const Json one = reply("think - --threads 1 --seed 4", input);
  EXPECT_EQ(one, reply("think - --threads 2 --seed 4", input));
  EXPECT_GT(one["odds"]["twenty"], 0.7);
  EXPECT_GT(one["value"], 0.6);
  EXPECT_GE(one["simulations"], 40000);
}

TEST(CommandLine, RefusesBadArguments) {
  expect_refusal("think - --bot wizard", "{}", "unknown bot \"wizard\"");
  expect_refusal("think - --seed -1", "{}", "--seed");
  expect_refusal("shoot missing.json", "", "missing.json: cannot be opened");
  expect_refusal("arena club", "", "needs 2 bots");
  expect_refusal("arena club club --hand 1.6", "", "ANGLE,SPEED");
  expect_refusal("arena club club --save no/such/folder.json", "", "cannot be written");
  expect_refusal("play --players human,wizard", "", "unknown player");
  expect_refusal("play --position CK1-ABCDEFG", "", "mistyped");
  expect_refusal("juggle", "", "juggle");
  EXPECT_THAT(run_program("--help").out, HasSubstr("arena"));
  EXPECT_THAT(run_program("--version").out, testing::StartsWith("crokinole "));
}

TEST(Play, SaysSoWhenThereIsNoDisplay) {
  const Ran ran = run_program("play");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("no display"));
}

TEST(Arena, PartsOfAMatchAddUp) {
  const auto twenties = [](const std::string& rounds) {
    const Json report = reply("arena classic novice --seed 3 --json " + rounds);
    EXPECT_NEAR(
        report["sides"][0]["share"].get<double>() + report["sides"][1]["share"].get<double>(), 1,
        1e-9);
    return std::lround(report["sides"][0]["twenties_per_round"].get<double>() *
                       report["rounds"].get<double>());
  };
  EXPECT_EQ(twenties("--rounds 7"),
            twenties("--rounds 3 --threads 1") + twenties("--rounds 4 --first-round 4"));
}

TEST(Arena, PlaysOtherProgramsAndEndsClearlyWhenOneMisbehaves) {
  const std::string itself =
      "\"exec:" + quoted_path(CROKINOLE_PROGRAM) + " think - --bot classic\"";
  const std::string example =
      "\"exec:python3 " + quoted_path(Path(CROKINOLE_SOURCE) / "docs/example_bot.py") + "\"";
  EXPECT_EQ(reply("arena " + itself + " " + example + " --rounds 2 --json")["rounds"], 2);
  expect_refusal("arena 'exec:exit 3' classic", "", "exited with status 3");
  expect_refusal("arena 'exec:sleep 60' classic --timeout 1", "", "timed out");
  expect_refusal("arena 'exec:echo nonsense' classic", "", "malformed JSON");
  expect_refusal(R"(arena 'exec:echo {\"shot\":{\"x\":0\,\"y\":0\,\"vx\":0\,\"vy\":9}}' classic)",
                 "", "must be on the outer line");
}

TEST(Arena, ReportsHowEachSidePlaysAndWhatItExpected) {
  const Json sides =
      reply("arena club:style=Peeler classic --table tournament --rounds 12 --json")["sides"];
  EXPECT_GT(sides[0]["peel_rate"], sides[1]["peel_rate"]);
  EXPECT_LT(sides[0]["hard_hit_rate"], 0.3);
  EXPECT_NEAR(sides[0]["stated_share"].get<double>(), 0.55, 0.2);
  EXPECT_TRUE(sides[1]["stated_share"].is_null());
  expect_refusal("arena club:style=bold club", "", "unknown style \"bold\"");
  expect_refusal("arena classic:style=hider club", "", "has no style");
  expect_refusal("play --players human,club:depth=2", "", "only a bot's style");
  expect_refusal("fit -o /dev/null --from -", "text", "is not a weights file");
}

TEST(Think, IsToldHowEachPlayerChooses) {
  const auto value = [](const std::string& other) {
    return reply("think - --bot club", R"({"levels": ["club", ")" + other + "\"]}")["value"]
        .get<double>();
  };
  EXPECT_GT(value("novice"), value("champion") + 0.05);
  expect_refusal("think -", R"({"levels": ["club", "wizard"]})", "levels[1]: unknown bot");
}

TEST(Arena, KeepsTheRoundsPlayedBeforeAProgramFails) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  expect_refusal("arena \"exec:sed -u 20q | " + quoted_path(CROKINOLE_PROGRAM) +
                     " think - --bot classic\" classic --save " + file,
                 "", "The rounds before it are saved");
  EXPECT_EQ(reply("replay --json " + file)["rounds"].size(), 2);
}

TEST(SavedGames, AreNotReplacedByTheirPictureAndWarnOfUnknownKeys) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  write_file(scratch / "game.json",
             replaced(contents(fixture("version-1/four.json")), "{", "{\"strat\": 1,"));

  EXPECT_THAT(run_program("render " + file + " -o " + file).err, HasSubstr("would replace"));
  EXPECT_THAT(run_program("replay " + file).err,
              testing::AllOf(HasSubstr("warning"), HasSubstr("strat")));
}

TEST(SavedGames, AreWrittenByArenaAndReadByReplayReviewAndRender) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  const Json report =
      reply("arena classic random --rounds 2 --first-round 2 --json --save " + file);
  const Json card = reply("replay --json " + file);
  EXPECT_EQ(card["rounds"].size(), 2);
  EXPECT_EQ(card["score"][0], 4 * report["sides"][0]["share"].get<double>());
  EXPECT_THAT(run_program("replay " + file).out, HasSubstr("Round 3"));
  const Json review = reply("review --json " + file);
  EXPECT_EQ(review["shots"].size(), 32);
  EXPECT_LT(review["players"][0]["accuracy"], 1);
  EXPECT_GT(review["players"][0]["accuracy"], review["players"][1]["accuracy"]);
  EXPECT_GT(review["players"][1]["accuracy"], 0);

  EXPECT_EQ(
      run_program("render " + file + " --size 200 -o " + quoted_path(scratch / "game.png")).status,
      0);
  EXPECT_EQ(
      run_program("render - --size 200 -o " + quoted_path(scratch / "empty.png"), "{}").status, 0);
  EXPECT_EQ(contents(scratch / "game.png").substr(1, 3), "PNG");
  EXPECT_NE(contents(scratch / "game.png"), contents(scratch / "empty.png"));
}

TEST(Think, SaysWhetherTheShooterStays) {
  const Json open = reply("think -", R"({"position": {}})")["odds"];
  EXPECT_NEAR(
      open["stays"].get<double>() + open["twenty"].get<double>() + open["foul"].get<double>(), 1,
      1e-9);
  EXPECT_GT(open["stays"], 0.05);
}

TEST(Think, TakesBackEveryPositionThatShootGivesOut) {
  const Json full{
      {"position", reply("shoot " + quoted_path(fixture("faults/47-discs.json")))["position"]}};
  ASSERT_EQ(full["position"]["discs"].size(), kMaxDiscs);
  EXPECT_EQ(reply("think -", full.dump())["forfeit"], true);
  EXPECT_EQ(reply("shoot -", full.dump())["reason"], "forfeit");
  expect_refusal("shoot -", request(full["position"].dump()), "the board is full, at 48 discs");

  const Json ended{{"position", reply("shoot -", request(R"({"left": [1, 0]})"))["position"]}};
  const Json answer = reply("think -", ended.dump());
  EXPECT_EQ(answer["round_over"], true);
  EXPECT_EQ(answer["shot"], nullptr);
  expect_refusal("shoot -", ended.dump(), "the round is over");
}

TEST(Arena, SavesWhateverBecomesOfItsReport) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  for (const std::string output : {">/dev/full", "| true", ">&-"}) {
    std::filesystem::remove(scratch / "game.json");
    ASSERT_NE(
        std::system(fmt::format("{} arena classic classic --rounds 3 --save {} 2>/dev/null {}",
                                quoted_path(CROKINOLE_PROGRAM), file, output)
                        .c_str()),
        -1);
    EXPECT_EQ(reply("replay --json " + file)["rounds"].size(), 3) << output;
  }
}

TEST(Arena, SavesEveryFinishedRoundWhenItIsInterrupted) {
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    const Scratch scratch;
    const std::string file = quoted_path(scratch / "game.json");
    // This bot plays two rounds and a half, and then signals the arena.
    const Ran ran = run_program(fmt::format(
        R"(arena "exec:sed -u 20q | {} think - --bot classic; kill -{} \$PPID; sleep 60" classic --save {})",
        quoted_path(CROKINOLE_PROGRAM), signal, file));
    EXPECT_THAT(ran.err, HasSubstr("the finished rounds are saved")) << signal;
    EXPECT_EQ(reply("replay --json " + file)["rounds"].size(), 2) << signal;
  }
}

TEST(Fit, WritesItsWeightsWhateverBecomesOfItsReport) {
  const Scratch scratch;
  EXPECT_NE(
      std::system(fmt::format("{} fit --rounds 1 -o {} >/dev/full 2>&1",
                              quoted_path(CROKINOLE_PROGRAM), quoted_path(scratch / "weights"))
                      .c_str()),
      0);
  EXPECT_GT(contents(scratch / "weights").size(), 1000);
}

TEST(Render, IsFromAboveUnlessTheSeatIsAskedFor) {
  const Scratch scratch;
  const auto picture = [&](const std::string& view) {
    EXPECT_EQ(
        run_program("render - --size 96 -o " + quoted_path(scratch / "a.png") + view, "{}").status,
        0);
    return contents(scratch / "a.png");
  };
  const std::string usual = picture("");
  EXPECT_EQ(picture(" --view top"), usual);
  EXPECT_NE(picture(" --view seat"), usual);
  expect_refusal("render - -o a.png --view side", "{}", "--view");
}

TEST(Render, NeedsNoVideoDriverOfSdls) {
  const Scratch scratch;
  EXPECT_EQ(
      std::system(
          fmt::format("echo {{}} | env -u DISPLAY SDL_VIDEODRIVER=none {} render - --size 64 -o {}",
                      quoted_path(CROKINOLE_PROGRAM), quoted_path(scratch / "a.png"))
              .c_str()),
      0);
  EXPECT_EQ(contents(scratch / "a.png").substr(1, 3), "PNG");
}

TEST(Presenting, HaveNamesAndGripsThatAreSavedWithAGame) {
  const auto cut = [](const std::string& table) {
    return reply("shoot -",
                 request(R"({"discs": [{"side": 1, "x": 15, "y": -220}]}, "table": )" + table));
  };
  EXPECT_EQ(cut(R"("plain")"), cut("{}"));
  EXPECT_NE(cut(R"("Tournament")"), cut("{}"));
  EXPECT_EQ(cut(R"("tournament")"), cut(R"({"disc_grip": 0.12, "peg_grip": 0.4})"));
  expect_refusal("shoot -", request(R"({}, "table": {"peg_grip": 3})"),
                 "table.peg_grip: 3 is out of range");
  expect_refusal("arena club club --table felt", "", "--table: unknown table \"felt\"");

  const Scratch scratch;
  reply("arena classic classic --rounds 1 --table old --hand 2,0.1,0.6 --json --save " +
        quoted_path(scratch / "game.json"));
  const Json turn = Json::parse(contents(scratch / "game.json"))["turns"][0];
  EXPECT_EQ(turn["table"]["disc_grip"], 0.18);
  EXPECT_EQ(turn["hand"]["growth"], 0.6);
  EXPECT_EQ(reply("replay --json " + quoted_path(scratch / "game.json"))["rounds"].size(), 1);
}

TEST(PlayersCommand, ListsThoseThatAnImportHasBrought) {
  const Ran ran = run_program(
      fmt::format("import {0}/owner-a.zip {0}/absent.zip {0}/owner-b.zip >summary 2>faults; "
                  "XDG_DATA_HOME=$PWD {1} players --json",
                  quoted_path(fixture("imports")), quoted_path(CROKINOLE_PROGRAM)));
  const Json players = Json::parse(ran.out).at("players");
  ASSERT_EQ(players.size(), 2);
  EXPECT_EQ(players[0]["name"], "Owner A");
  EXPECT_EQ(players[0]["games"], 1);
  EXPECT_LT(players[0]["rating"], 1000);
  EXPECT_EQ(players[1]["games"], 5);
  EXPECT_GT(players[1]["rating"], 1500);
}

}  // namespace

}  // namespace crokinole
