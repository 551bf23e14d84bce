#include "game/position_code.hpp"
#include "rules/placement.hpp"
#include "src/cli/request_splitter.hpp"
#include "tests/src/replies.hpp"

namespace crokinole {
namespace {

using testing::HasSubstr;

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
      reply_to("shoot -", shoot_in(R"({"mode": "two-v-one", "turn": 2, "twenties": [1, 0]})"));
  EXPECT_EQ(first["scores"], Json({40, 0}));
  EXPECT_EQ(first["position"]["player"], 2);
  EXPECT_GT(
      reply_to("think - --bot classic", Json{{"position", first["position"]}}.dump())["shot"]["x"],
      200);
}

TEST(Shoot, NamesTheFieldAndTheCauseOfBadInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\"shot\": {\"x\": ", "shot.x: malformed JSON: the text is cut off"},
      {"{\"shot\": {\"x\": 1,}}",
       "malformed JSON: its line 1 goes wrong at the end of “{\"shot\": {\"x\": 1,}”"},
      {"{\"a\": \"éééééééééééé\" x}", "of “éééééééééé\" x”"},
      {"[1]", "expected an object"},
      {"{}", "request 1 (line 1): shot: is missing"},
      {replaced(shoot_in("{}"), "875", "\"fast\""), "shot.vy: expected a number"},
      {replaced(shoot_in("{}"), "875", "1e999"), "shot.vy: 1e999 is not a finite number"},
      {replaced(shoot_in("{}"), "875", "NaN"), "shot.vy: malformed JSON: NaN"},
      {replaced(shoot_in("{}"), "875", "4001"), "at most 4000"},
      {replaced(shoot_in("{}"), "875", "0"), "above 0"},
      {replaced(shoot_in("{}"), "-304.8", "-200"), "shot: the start is 200 mm"},
      {shoot_in(R"({"mode": "triples"})"), "position.mode: unknown mode \"triples\""},
      {shoot_in(R"({"player": 2})"), "position.player: 2 is out of range"},
      {shoot_in(R"({"player": 1})"), "quadrant"},
      {shoot_in(R"({"player": 0, "player": 0})"), "position.player: is given twice"},
      {shoot_in(R"({"left": [0, 3]})"), "position.left: player 0 has no discs left"},
      {shoot_in(R"({"twenties": [999, 0]})"), "position.twenties: the 20s could pass the limit"},
      {shoot_in(R"({"twenties": [1]})"), "position.twenties: has 1 items, but must have 2"},
      {shoot_in(R"({"discs": [{"side": 0, "x": 50, "y": 0}, {"side": 1, "x": 60, "y": 0}]})"),
       "position.discs[1]: the disc overlaps disc 0"},
      {shoot_in(R"({"discs": [{"side": 0, "x": 94, "y": 39}]})"), "overlaps the peg"},
      {shoot_in(R"({"discs": [{"side": 0, "x": 2, "y": 0}]})"), "in the hole"},
      {shoot_in(R"({"discs": [{"side": 0, "x": 289, "y": 0}]})"), "outer line"},
      {shoot_in(R"({"discs": [{"side": 0, "x": 0, "y": -280}]})"), "the start overlaps disc 0"},
      {shoot_in(R"({}, "table": {"friction": 0})"), "table.friction: 0 is out of range"},
      {shoot_in("{}") + "\n\n{\"name\": \"second\"}", "request 2 \"second\" (line 3)"},
      {std::string(100000, '['), "limit of 32"},
      {"{\"name\": \"" + std::string(2 << 20, 'a'), "limit of 1 MiB"},
      {"\n", "holds no request"},
  };
  for (const auto& [input, message] : cases) expect_refusal("shoot -", input, message);
}

TEST(Shoot, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = shoot_in(R"({"mode": "singles"})");
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char letter : clean) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  const Json wanted = reply_to("shoot -", clean);
  for (const std::string& input :
       {"\xef\xbb\xbf" + clean, little, big, "\r\n\r\n" + replaced(clean, ", ", ",\r\n") + "\r\n",
        replaced(clean, "singles", " Singles"),
        shoot_in("\"" + position_code(opening_position(Mode::singles)) + "\"")}) {
    EXPECT_EQ(reply_to("shoot -", input), wanted);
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
  asked["shot"] = reply_to("think -", asked.dump())["shot"];
  const Json ruling = reply_to("shoot -", asked.dump());
  EXPECT_EQ(ruling["reason"], "forfeit");
  EXPECT_EQ(ruling["position"]["left"], Json({7, 8}));
}

TEST(Shoot, WarnsOfUnknownKeys) {
  const Ran ran = run_program("shoot -", shoot_in(R"({"twentys": [1, 1]})"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("position.twentys"));
}

TEST(Boards, HaveNamesAndGripsThatAreSavedWithAGame) {
  const auto cut = [](const std::string& table) {
    return reply_to("shoot -",
                    shoot_in(R"({"discs": [{"side": 1, "x": 15, "y": -220}]}, "table": )" + table));
  };
  EXPECT_EQ(cut(R"("plain")"), cut("{}"));
  EXPECT_NE(cut(R"("Tournament")"), cut("{}"));
  EXPECT_EQ(
      cut(R"("tournament")"),
      cut(R"({"peg_restitution": 0.9, "disc_grip": 0.08, "peg_grip": 0.4, "hole": "lipped"})"));
  expect_refusal("shoot -", shoot_in(R"({}, "table": {"hole": "deep"})"), "table.hole: unknown");
  expect_refusal("shoot -", shoot_in(R"({}, "table": {"peg_grip": 3})"),
                 "table.peg_grip: 3 is out of range");
  expect_refusal("arena club club --table felt", "", "--table: unknown table \"felt\"");

  const Scratch scratch;
  reply_to("arena classic classic --rounds 1 --table old --hand 2,0.1,0.6 --json --save " +
           quoted_path(scratch / "game.json"));
  const Json turn = Json::parse(contents(scratch / "game.json"))["turns"][0];
  EXPECT_EQ(turn["table"]["disc_grip"], 0.12);
  EXPECT_EQ(turn["table"]["hole"], "lipped");
  EXPECT_EQ(turn["hand"]["growth"], 0.6);
  EXPECT_EQ(reply_to("replay --json " + quoted_path(scratch / "game.json"))["rounds"].size(), 1);
}

}  // namespace
}  // namespace crokinole
