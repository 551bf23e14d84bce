// A ghost: what it takes from a player's shots, its link, and its games.

#include <gmock/gmock.h>

#include "ai/judge.hpp"
#include "game/record.hpp"
#include "src/career/results.hpp"
#include "src/career/seating/new_game_plan.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/coach/shared.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/platform/packed_text.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {
namespace {

using testing::HasSubstr;

/// The south's, in games against a weak bot.
std::vector<PlayedShot> shots_by(const Bot& bot, int rounds) {
  GameSetup setup = bot_setup({.rounds = rounds, .tie_break = TieBreak::draw}, "novice", 3);
  setup.material = material_of(kUsualBoard);
  setup.players[0] = bot_controller(bot);
  setup.players[1].samples = 200;
  return shots_of(play_out(setup), 0);
}

TEST(Ghosts, OfABetterChooserHasMoreJudgementAndEachHasItsPlayersSpot) {
  Bot careless = bot_named("novice");
  careless.hand = bot_named("club").hand;
  const GhostFit poor = fit_ghost(shots_by(careless, 8));
  const GhostFit good = fit_ghost(shots_by(bot_named("club"), 8));
  EXPECT_LT(poor.judgement + 0.15, good.judgement);
  EXPECT_NEAR(poor.spot, 0, 0.02);
  EXPECT_NEAR(to_degrees(good.spot), -45, 1);
  EXPECT_EQ(good.style, Style::balanced);
}

TEST(Ghosts, OfAHiderHides) {
  Bot hider = bot_named("club");
  hider.thinking.style = Style::hider;
  EXPECT_EQ(fit_ghost(shots_by(hider, 20)).style, Style::hider);
}

TEST(Ghosts, OfSomeoneWhoWeighsBadlyWeighsAsBadlyAndKeepsTheirLine) {
  const Hand steady{.angle = 1, .speed = 0.05};
  const Position open = opening_position(Mode::singles);
  Random random(1);
  std::vector<PlayedShot> shots;
  for (const Slip& slip : even_slips(60, random)) {
    const Shot meant = north_from(0, 875 * std::exp(0.2 * slip.speed));
    shots.push_back({open, {meant, meant, steady, material_of(kUsualBoard)}});
  }
  const Hand hand = fit_ghost(shots).hand;
  EXPECT_NEAR(hand.speed, 0.2, 0.04);
  EXPECT_NEAR(hand.angle, steady.angle, 0.01);
}

TEST(Ghosts, AreNotMadeFromOthersShotsOrHelpedOnes) {
  Game game = play_out(bot_setup({.rounds = 1}, "novice", 1));
  game.setup.players[1].profile = 7;
  const std::string own = write_record(game);
  game.assisted = true;
  EXPECT_EQ((GhostRequest{{"not a game", own, write_record(game)}, {7}}.run({}).shots), 8);
}

const Ghost kAnnsGhost{"Ann <b>{name}%s", {.angle = 3, .speed = 0.1}, "peeler", 0.3, 0.25};

TEST(Ghosts, TravelInALinkAndABadOneSaysWhatIsWrong) {
  const std::string link = link_to("", kAnnsGhost);
  EXPECT_EQ(read_shared(link), Shared(kAnnsGhost));
  const std::string sound = inflate_base64(link.substr(link.find('=') + 1), 1000);
  const auto fault = [&](std::string_view from, const std::string& to) {
    return error_of([&] { read_shared("#ghost=" + deflate_base64(replaced(sound, from, to))); });
  };
  EXPECT_THAT(fault("0.3", "1e9"), HasSubstr("ghost is damaged: judgement"));
  EXPECT_THAT(fault("0.25", "3"), HasSubstr("spot"));
  EXPECT_THAT(fault("0.1", "-1"), HasSubstr("hand.speed"));
  EXPECT_THAT(fault("Ann", std::string(5000, 'A')), HasSubstr("damaged: of"));
  EXPECT_THAT(error_of([&] { read_shared(link.substr(0, link.size() - 5)); }),
              HasSubstr("ghost is damaged"));
}

TEST(Ghosts, StayThemselvesInASavedGameAndARematchAndAreNeverRated) {
  Home home;
  Roster roster(*home.storage, home.notices);
  const Settings settings;
  GameSetup setup = usual_setup(Mode::singles, controller_of(roster.current(), settings));
  setup.players[1] = ghost_controller(kAnnsGhost);
  const GameSetup again = rematch_of(read_record(write_record(Game(setup))).setup);
  EXPECT_EQ(again.players[1], ghost_controller(kAnnsGhost));
  EXPECT_EQ(in_english(name_of(again.players[1])), "Ghost of Ann <b>{name}%s");
  EXPECT_EQ(bot_of(again.players[1]).thinking.style, Style::peeler);
  EXPECT_EQ(with_terms("Round 1", Game(again)), "Round 1 · ghost");

  Controller changed = again.players[1];
  changed.hand.angle = 20;
  EXPECT_EQ(bot_of(changed).hand, kAnnsGhost.hand) << "the debug panel tells tuning by this";

  NewGamePlan plan(again, roster, settings);
  plan.set_rated(true);
  EXPECT_EQ(plan.preview().players[1], bot_controller(bot_named("club")));

  // Not even in a file that says that it is.
  Game game(again);
  game.setup.terms = {GameKind::rated};
  game.conceded = 1;
  record_result(*home.storage, home.notices, game);
  EXPECT_EQ(load_statistics(*home.storage, home.notices).games.at(0).rated, std::nullopt);
}

}  // namespace
}  // namespace crokinole
