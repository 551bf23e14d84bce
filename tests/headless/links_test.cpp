#include <gmock/gmock.h>

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/value_reader.hpp"
#include "src/career/practice/drill_sets.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/coach/shared.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

constexpr std::string_view kSite = "https://example.org/play/";

TEST(Links, HoldEveryShotOfAGameWithoutItsSeed) {
  const Game game = play_out(bot_setup({.mode = Mode::three, .discs_each = 2}, "novice", 77));
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    const Game shot =
        std::get<SharedShot>(read_shared(link_to(kSite, shared_shot(game, node)))).game;
    EXPECT_EQ(shot.tree.turn(1), game.tree.turn(node));
    EXPECT_EQ(shot.setup.seed, 0);
  }
}

TEST(Links, SurviveAMailProgramAndNameTheirDamage) {
  const Puzzle puzzle = built_in_puzzles().front();
  const std::string link = link_to(kSite, puzzle);
  const std::string mailed = "Try " + link.substr(0, 70) + "\r\n " + link.substr(70) + ").";
  EXPECT_EQ(table_in(read_shared(mailed)).position, puzzle.position);
  for (std::size_t size = link.find('=') + 1; size < link.size(); ++size)
    EXPECT_THAT(error_of([&] { read_shared(link.substr(0, size)); }),
                HasSubstr("the link's puzzle is damaged"));
  EXPECT_THAT(error_of([&] { read_shared("x#later=1"); }), HasSubstr("a later version"));
}

TEST(Links, APositionKeepsItsScoreAndNames) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0].name = "<b>Zoë</b> & %s";
  setup.players[1].name = PlayerName::plain("novice");
  const Match match{{.round = 3, .score = {3, 1}}, opening_position(Mode::singles)};
  SharedTable table = table_in(read_shared(link_to(kSite, shared_table(setup, match))));
  EXPECT_EQ(table, (SharedTable{match.position, 3, {3, 1}, {"<b>Zoë</b> & %s"}}));

  table.score[0] = 5;
  EXPECT_THAT(error_of([&] { read_shared(link_to(kSite, table)); }), HasSubstr("damaged: score"));
  EXPECT_THAT(link_to(kSite, SharedTable{match.position}), HasSubstr("#position=CK1"));
}

// The browser's tests hold WebAssembly to the same file.
TEST(Links, PositionCodesAreAsStored) {
  std::istringstream lines(contents(fixture("codes.jsonl")));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    Document stored(line);
    const Position position = read_position(stored.root().at("position"));
    const std::string code = stored.root().at("code").text(1000);
    EXPECT_EQ(position_code(position), code);
    EXPECT_EQ(table_in(read_shared("#position=" + code)).position, position);
  }
  EXPECT_GT(count, 20);
}

}  // namespace

}  // namespace crokinole
