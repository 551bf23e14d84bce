#include <gmock/gmock.h>

#include <set>

#include "game/json_writer.hpp"
#include "src/career/game_recorder.hpp"
#include "src/career/joining.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/words/win_words.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/store/game_file.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "tests/support/tournaments.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;

TEST(Tournaments, HaveEveryonePlayEveryoneOnceAndNobodyTwiceInARound) {
  for (std::size_t entrants = kFewestEntrants; entrants <= kMostEntrants; ++entrants) {
    std::set<std::array<std::size_t, 2>> pairs;
    std::set<std::pair<int, std::size_t>> busy;
    for (const Fixture& fixture : of_bots(entrants).fixtures()) {
      EXPECT_LT(fixture.entrants[0], fixture.entrants[1]);
      EXPECT_LT(fixture.entrants[1], entrants);
      EXPECT_TRUE(pairs.insert(fixture.entrants).second);
      for (const std::size_t entrant : fixture.entrants)
        EXPECT_TRUE(busy.emplace(fixture.round, entrant).second);
    }
    EXPECT_EQ(pairs.size(), entrants * (entrants - 1) / 2);
  }
}

TEST(Tournaments, RankByPointsThenTwentiesThenTheGameBetween) {
  for (const bool by_twenties : {true, false}) {
    // 0 and 1 end on 14 points, though 0 has won more games and 1 won theirs.
    Tournament tournament = of_bots(4);
    settle(tournament, 1, 0, 5, 3);
    settle(tournament, 0, 2, 5, by_twenties ? 4 : 3);
    settle(tournament, 0, 3, 6);
    settle(tournament, 1, 2, 1);
    settle(tournament, 1, 3, 8);
    settle(tournament, 3, 2, 5, 20);
    EXPECT_THAT(order_of(tournament),
                by_twenties ? ElementsAre(0, 1, 2, 3) : ElementsAre(1, 0, 2, 3));
    EXPECT_EQ(tournament.standings()[1].points, 14);
    EXPECT_EQ(tournament.fixtures().back().heat, Heat::final);
  }
}

TEST(Tournaments, SeedTheKnockOutFirstAgainstFourth) {
  Tournament tournament = of_bots(5);
  for (std::size_t one = 0; one < 5; ++one) {
    for (std::size_t other = one + 1; other < 5; ++other) settle(tournament, one, other, 6);
  }
  EXPECT_EQ(tournament.due().size(), 2);
  // Level, and then won in sudden death.
  settle(tournament, 3, 0, 4);
  settle(tournament, 1, 2, 8);
  EXPECT_TRUE(tournament.places().empty());
  settle(tournament, 3, 1, 5);
  EXPECT_THAT(tournament.places(), ElementsAre(3, 1, 0, 2, 4));
  EXPECT_THAT(order_of(tournament), ElementsAre(0, 1, 2, 3, 4));
}

/// Draws every game of the round robin that has no result.
Tournament drawn_out(Tournament tournament) {
  for (std::size_t game = 0; game < round_robin_games(tournament.entrants.size()); ++game)
    tournament.results.try_emplace(game, FixtureResult{{4, 4}});
  return tournament;
}

/// Plays the next `count` shoot-outs, in which each entrant sinks so many 20s.
void shoot_out(Tournament& tournament, int count, const std::vector<int>& sinks) {
  for (; count > 0; --count) {
    const std::size_t next = tournament.due().at(0);
    const auto [heat, round, pair] = tournament.fixtures()[next];
    ASSERT_EQ(heat, Heat::shoot_out);
    tournament.enter(next, {.twenties = {sinks[pair[0]], sinks[pair[1]]}});
  }
}

std::vector<std::size_t> places_in_table(const Tournament& tournament) {
  std::vector<std::size_t> places;
  for (const Tournament::Row& row : tournament.standings()) places.push_back(row.place);
  return places;
}

TEST(Tournaments, GiveEachOfAnOddFieldOneByeAndNameIt) {
  for (std::size_t entrants = kFewestEntrants; entrants <= kMostEntrants; ++entrants) {
    const Tournament tournament = of_bots(entrants);
    std::map<int, std::set<std::size_t>> accounted;
    for (const auto& [heat, round, pair] : tournament.fixtures()) {
      accounted[round].insert(pair.begin(), pair.end());
      if (const auto bye = tournament.bye_in(round)) accounted[round].insert(*bye);
    }
    for (const auto& [round, all] : accounted) EXPECT_EQ(all.size(), entrants);
    EXPECT_EQ(tournament.bye_in(1).has_value(), entrants % 2 == 1);
    EXPECT_FALSE(tournament.bye_in(static_cast<int>(accounted.size()) + 1));
  }
}

TEST(ShootOuts, GoOnUntilATieForTheLastPlaceIsSettled) {
  Tournament tournament = of_bots(3);
  settle(tournament, 0, 1, 6);
  settle(tournament, 0, 2, 6);
  tournament = drawn_out(tournament);
  EXPECT_THAT(places_in_table(tournament), ElementsAre(1, 2, 2));
  shoot_out(tournament, 1, {0, 5, 5});
  shoot_out(tournament, 1, {0, 5, 6});
  EXPECT_THAT(order_of(tournament), ElementsAre(0, 2, 1));
  EXPECT_EQ(tournament.fixtures().back().heat, Heat::final);
  EXPECT_THAT(tournament.fixtures().back().entrants, ElementsAre(0, 2));
  EXPECT_EQ(tournament.standings()[1].twenties, 0);
}

TEST(ShootOuts, SeedATieOfManyAndLeaveOneThatDoesNotMatter) {
  Tournament tournament = drawn_out(of_bots(6));
  shoot_out(tournament, 15, {1, 1, 7, 7, 7, 9});
  EXPECT_THAT(places_in_table(tournament), ElementsAre(1, 2, 2, 2, 5, 5));
  shoot_out(tournament, 3, {0, 0, 3, 5, 4, 0});
  settle(tournament, 5, 2, 6);
  settle(tournament, 3, 4, 2);
  settle(tournament, 5, 4, 2);
  EXPECT_THAT(tournament.places(), ElementsAre(4, 5, 3, 2, testing::_, testing::_));
  EXPECT_EQ(tournament.place_of(4), 1);
  EXPECT_EQ(tournament.place_of(0), 5);
  EXPECT_EQ(tournament.place_of(1), 5);
}

TEST(Withdrawing, InTheRoundRobinGivesWalkoversAndTheLastPlace) {
  Tournament tournament = of_bots(4);
  settle(tournament, 0, 1, 8);
  settle(tournament, 0, 2, 8);
  tournament.withdraw(0);
  EXPECT_FALSE(tournament.still_in(0));
  settle(tournament, 1, 2, 5);
  settle(tournament, 1, 3, 4);
  settle(tournament, 2, 3, 4);
  EXPECT_THAT(order_of(tournament), ElementsAre(3, 1, 2, 0));
  EXPECT_EQ(tournament.standings().front().points, 16);
  EXPECT_EQ(tournament.standings().back().points, 16);
  EXPECT_TRUE(tournament.still_in(1));
  EXPECT_FALSE(tournament.still_in(2));
}

TEST(Withdrawing, FromAShootOutVoidsOnlyTheirOwn) {
  Tournament tournament = drawn_out(of_bots(3));
  const auto [leaver, met] = tournament.fixtures()[3].entrants;
  const std::size_t other = 3 - leaver - met;
  shoot_out(tournament, 1, {12, 12, 12});
  tournament.withdraw(leaver);
  std::vector<int> sinks(3, 4);
  sinks[other] = 5;
  shoot_out(tournament, 1, sinks);
  EXPECT_THAT(order_of(tournament), ElementsAre(other, met, leaver));
}

TEST(Withdrawing, ByEveryoneStillEndsIt) {
  for (Tournament tournament : {of_bots(6), drawn_out(of_bots(6))}) {
    for (std::size_t entrant = 0; entrant < 6; ++entrant) tournament.withdraw(entrant);
    ASSERT_THAT(tournament.places(), testing::SizeIs(6));
    EXPECT_EQ(tournament.places()[0], 5);
  }
}

class StoredTournament : public testing::Test, public Home {
 protected:
  /// The first two are Ann and Bo.
  Tournament with_people(Tournament tournament) {
    tournament.entrants[0] = {.name = "Ann", .profile = ann_};
    tournament.entrants[1] = {.name = "Bo", .profile = bo_};
    return tournament;
  }
  /// As its page does. It ends once people are waited for.
  Organiser& organise() {
    roster_.finish();
    organiser_.emplace(*storage, notices, jobs_);
    while (organiser_->update(roster_, {})) {
    }
    return *organiser_;
  }
  Tournament stored() { return load_tournament(*storage, notices).value(); }
  void TearDown() override { EXPECT_THAT(notices, ElementsAre()); }

  InstantJobs jobs_;
  Roster roster_{*storage, notices};
  ProfileId ann_ = roster_.add({.name = "Ann"});
  ProfileId bo_ = roster_.add({.name = "Bo"});
  std::optional<Organiser> organiser_;
};

TEST_F(StoredTournament, AShootOutIsReallyPlayedByPeopleAndBots) {
  Tournament begun = drawn_out(of_bots(3));
  begun.entrants[0] = {.name = "Ann", .profile = ann_};
  start_tournament(*storage, notices, begun);
  int own = 0;
  while (organise().tournament().value().fixtures().back().heat == Heat::shoot_out) {
    const auto [fresh, file] = organiser_->game_for(stored().due().front(), roster_, {});
    Session session(fresh);
    const Game& game = session.game();
    while (!game.match().standing.over) {
      EXPECT_TRUE(game.match().position.discs.empty());
      session.apply(shoot_or_forfeit(
          decide(levels()[0], situation_at(game, game.cursor), session.seed_for(Purpose::bot))
              .shot()));
    }
    EXPECT_EQ(game.tree.size(), 1 + 2 * 12);
    EXPECT_THAT(how_it_was_won(game.setup, score_card(game.tree, game.cursor)),
                testing::MatchesRegex("It ends at [0-9]+–[0-9]+ in 20s."));
    EXPECT_EQ(Game(rematch_of(game.setup)).match().standing.stage, Stage::regular);
    save_game(*storage, file, game);
    EXPECT_EQ(open_game(*storage, file), game);
    GameRecorder(*storage, notices, file).follow(event::GameEnded{}, game);
    ASSERT_LT(++own, 9);
  }
  EXPECT_GE(own, 2);
  const Tournament after = stored();
  std::vector<int> sunk(3);
  for (std::size_t fixture = 3; fixture < 6; ++fixture) {
    for (const Side side : {0U, 1U})
      sunk[after.fixtures()[fixture].entrants[side]] += after.results.at(fixture).twenties[side];
  }
  EXPECT_TRUE(std::ranges::is_sorted(order_of(after), std::greater(),
                                     [&](std::size_t entrant) { return sunk[entrant]; }));
  EXPECT_GT(std::ranges::min(sunk), 0);
  EXPECT_THAT(load_statistics(*storage, notices, ann_).games, ElementsAre());
}

TEST_F(StoredTournament, APersonsWayToShootIsFixedByTheirFirstGame) {
  start_tournament(*storage, notices, with_people(of_bots(4)));
  for (const Release chosen : {Release::timed, Release::dice}) {
    Organiser& organiser = organise();
    for (const std::size_t fixture : stored().due()) {
      const Game game = organiser.game_for(fixture, roster_, {.release = chosen}).game;
      for (const Controller& who : game.setup.seated())
        EXPECT_EQ(who.technique.release, who.is_person() ? Release::timed : Release::dice);
    }
  }
  EXPECT_THAT(std::exchange(notices, {}), testing::Contains(testing::HasSubstr("way to shoot")));
}

TEST_F(StoredTournament, APersonWhoIsJoinedToAnotherPlaysOn) {
  start_tournament(*storage, notices, with_people(of_bots(3)));
  roster_.let_change([&] { join_players(*storage, kFirstProfile, bo_); });
  EXPECT_FALSE(organise().tournament().value().entrants[1].withdrawn());
}

TEST_F(StoredTournament, ARemovedPersonIsWithdrawnAndTheRestPlayOn) {
  Tournament begun = with_people(of_bots(3));
  settle(begun, 0, 2, 2);
  start_tournament(*storage, notices, begun);
  roster_.remove(bo_);
  const Tournament after = organise().tournament().value();
  EXPECT_EQ(after, stored());
  EXPECT_EQ(after.entrants[1].name, "Bo");
  EXPECT_THAT(order_of(after), ElementsAre(2, 0, 1));
  EXPECT_EQ(after.fixtures().at(after.due().at(0)).heat, Heat::final);
}

TEST_F(StoredTournament, SomeoneThatAnotherCopyAddedIsNotWithdrawn) {
  Tournament begun = with_people(of_bots(3));
  roster_.finish();
  begun.entrants[2] = {.name = "Cy", .profile = Roster(*storage, notices).add({.name = "Cy"})};
  start_tournament(*storage, notices, begun);
  EXPECT_EQ(organise().tournament(), begun);
}

TEST_F(StoredTournament, AWalkoverInTheFinalEndsItOnce) {
  Tournament begun = with_people(of_bots(3));
  settle(begun, 0, 1, 6);
  settle(begun, 0, 2, 6);
  settle(begun, 1, 2, 6);
  start_tournament(*storage, notices, begun);
  organise().withdraw(0);
  organise().withdraw(1);
  EXPECT_THAT(stored().places(), ElementsAre(1, 0, 2));
  EXPECT_THAT(order_of(stored()), ElementsAre(0, 1, 2));
  EXPECT_THAT(load_statistics(*storage, notices, bo_).tournaments,
              ElementsAre(testing::Field(&TournamentPlace::place, 1)));
  EXPECT_THAT(load_statistics(*storage, notices, ann_).tournaments, ElementsAre());
}

TEST_F(StoredTournament, ARenamedPersonHasOneNameEvenInAGameThatIsBegun) {
  start_tournament(*storage, notices, with_people(of_bots(3)));
  const auto [game, file] = organise().game_for(0, roster_, {});
  save_game(*storage, file, game);
  const std::string bots_name = stored().entrants[2].name;
  roster_.change(bo_, [bots_name](Profile& bo) { bo.name = bots_name; });
  roster_.finish();
  EXPECT_EQ(open_own_game(*storage, file).setup.players[0].name, bots_name);
  const Organiser::Seating again = organise().game_for(0, roster_, {});
  EXPECT_EQ(again.autosave, file);
  EXPECT_EQ(again.game.setup.players[0].name, bots_name);
  EXPECT_EQ(again.game.setup.players[1].name, bots_name + " 2");
  EXPECT_EQ(stored().entrants[1].name, bots_name);
}

TEST_F(StoredTournament, OneOfReleaseTwoKeepsTheLotsThatItHasDrawn) {
  // Five who drew all their games. Release 2.0 put them in the order 4, 2, 1, 3, 0.
  const Json whole = Json::parse(contents(fixture("release-2/tournament-by-lot.json")));
  for (const std::size_t results : {9U, 10U, 11U, 13U}) {
    Json file = whole;
    while (file["results"].size() > results) file["results"].erase(results);
    storage->write({Shelf::records, "tournament.json"}, file.dump());
    if (results == 13) EXPECT_THAT(stored().places(), ElementsAre(1, 3, 4, 2, 0));
    if (results < 13)
      enter_result(*storage, notices, stored().seed_of(results),
                   results < 10 ? FixtureResult{{4, 4}, {2, 2}} : FixtureResult{{2, 6}, {}, 1});
    const Tournament after = stored();
    EXPECT_EQ(after.results.size(), std::min<std::size_t>(results + 1, 13));
    // One that was still in its round robin has drawn none.
    EXPECT_EQ(after.fixtures()[10].heat, results < 10 ? Heat::shoot_out : Heat::semi_final);
    if (results >= 10) EXPECT_THAT(order_of(after), ElementsAre(4, 2, 1, 3, 0));
  }
}

}  // namespace

}  // namespace crokinole
