#include <gmock/gmock.h>

#include "src/career/game_recorder.hpp"
#include "src/career/rating.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "tests/support/tournaments.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Glicko, MatchesTheWorkedExampleInItsDescription) {
  const Rating after =
      rated({1500, 200, 0.06},
            std::array<RatedResult, 3>{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}});
  EXPECT_NEAR(after.rating, 1464.06, 0.02);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, FindsAPlayersTrueStrengthAgainstTheLevels) {
  std::vector<double> ratings;
  for (const Bot& level : levels()) ratings.push_back(rating_of(level).value().rating);
  EXPECT_THAT(ratings, ElementsAre(406, 844, 1500, 1781, 1974));
  EXPECT_FALSE(rating_of(bot_named("classic")));

  Random random(1);
  Statistics statistics;
  for (std::size_t game = 0; game < 200; ++game) {
    const Opposition bot = rating_of(levels()[2 + game % 3]).value();
    statistics.games.push_back(
        {.won = random.chance(1 / (1 + std::pow(10, (bot.rating - 1650) / 400))),
         .footing = Footing::skill,
         .rated = bot});
  }
  const Rating found = rating_history(statistics, Footing::skill).back();
  EXPECT_NEAR(found.rating, 1650, 2 * found.deviation);
  EXPECT_FALSE(found.provisional());
  EXPECT_EQ(rating_history(statistics, Footing::exact).size(), 1);
}

class Careers : public testing::Test, public Home {
 protected:
  /// Plays a game on through a recorder, with the bots' search for the people.
  void finish(Game game, const std::optional<StoredName>& file = {},
              std::size_t most_turns = SIZE_MAX) {
    GameRecorder recorder(*storage, notices, file);
    Session session(std::move(game));
    while (!session.game().match().standing.over && session.game().cursor < most_turns) {
      const Situation situation = situation_at(session.game(), session.game().cursor);
      session.apply(
          shoot_or_forfeit(decide(levels()[0], situation, session.seed_for(Purpose::bot)).shot()));
    }
    recorder.follow(event::Assisted{}, session.game());
    if (session.game().match().standing.over) recorder.follow(event::GameEnded{}, session.game());
  }

  InstantJobs jobs_;
  Roster roster_{*storage, notices};
};

TEST_F(Careers, ATournamentIsReallyPlayedAndSurvivesRestarts) {
  Tournament begun = of_bots(3);
  begun.entrants[1] = {.name = "Ann \"%s\"", .profile = kFirstProfile};
  start_tournament(*storage, notices, begun);
  for (int sitting = 0; sitting < 9; ++sitting) {
    Organiser organiser(*storage, notices, jobs_);
    while (organiser.update(roster_, {})) {
    }
    const std::vector<std::size_t> due = organiser.tournament().value().due();
    if (due.empty()) break;
    const auto [game, file] = organiser.game_for(due.front(), roster_, {});
    EXPECT_EQ(game.cursor, sitting % 2 == 0 ? kRoot : 5);
    EXPECT_EQ(game.setup.terms.kind, GameKind::tournament);
    finish(game, file, sitting % 2 == 0 ? 5 : SIZE_MAX);
  }
  const Tournament ended = load_tournament(*storage, notices).value();
  ASSERT_EQ(ended.places().size(), 3);
  for (const auto& [fixture, result] : ended.results) {
    EXPECT_EQ(result.score[0] + result.score[1], 8);
    const GameSetup setup = fixture_setup(ended, fixture, roster_, {});
    if (!only_person(setup)) EXPECT_EQ(result, result_of_game(play_out(setup)));
  }
  const Statistics statistics = load_statistics(*storage, notices);
  ASSERT_EQ(statistics.tournaments.size(), 1);
  EXPECT_EQ(ended.places()[statistics.tournaments[0].place - 1], 1);
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(Careers, ADamagedResultCostsOnlyItsOwnGame) {
  Tournament tournament = of_bots(3);
  settle(tournament, 0, 1, 7);
  settle(tournament, 0, 2, 5);
  start_tournament(*storage, notices, tournament);
  const StoredName file{Shelf::records, "tournament.json"};
  storage->write(file, replaced(storage->read(file, 9999), "[7,1]", "[7,\"x\"]"));
  EXPECT_EQ(load_tournament(*storage, notices).value().results.size(), 1);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("score[1]")));
  notices.clear();
  start_tournament(*storage, notices, of_bots(4));
  EXPECT_EQ(load_tournament(*storage, notices), of_bots(4));
  EXPECT_THAT(notices, ElementsAre());
}

TEST(Entrants, ANumberThatTellsTwoApartIsNobodyElses) {
  std::vector<Entrant> entrants{{.name = "Ann"}, {.name = "Ann"}, {.name = "Ann 2"}};
  tell_apart(entrants);
  EXPECT_EQ(entrants[1].name, "Ann 3");
  EXPECT_EQ(entrants[2].name, "Ann 2");
}

}  // namespace

}  // namespace crokinole
