// The tour's stars, its tasks and its cups.

#include "src/coach/tour.hpp"

#include <gmock/gmock.h>

#include <set>
#include "game/record.hpp"
#include "src/career/rating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/fixture_games.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/room/setups.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {
namespace {

class Tour : public testing::Test, public Home {};

TEST_F(Tour, ALevelStandsForJustTheRivalsThatAreRatedBelowIt) {
  for (std::size_t level = 0; level < kLevels; ++level) {
    TourRecord record;
    record.award_level(level, Footing::skill);
    for (const Rival& rival : rivals())
      EXPECT_EQ(record.has_beaten(rival.place()),
                rating_of(rival.bot()).value().rating < rating_of(levels()[level]).value().rating)
          << level << " " << rival.name;
  }
}

TEST_F(Tour, TheLaddersOfRelease2BecomeWinsAndStayThroughLaterStars) {
  const StoredName file{Shelf::records, "statistics.json"};
  storage->write(file,
                 R"({"format": "crokinole-statistics", "version": 1, "ladder": 3, "ladder_skill": 1,
      "stars": [{"rival": "Bear", "for": "second-task", "footing": "gentle"}]})");
  update_statistics(*storage, notices,
                    [](Statistics& stored) { stored.tour.award(0, 1, Footing::skill); });
  const TourRecord record = load_statistics(*open(), notices).tour;
  EXPECT_THAT(notices, testing::IsEmpty());
  EXPECT_EQ(record.rival_to_play().name, "moose");
  EXPECT_EQ(record.stars[2][kWinStar], Footing::skill);
  EXPECT_EQ(record.stars[3][kWinStar], Footing::dice);
  EXPECT_EQ(record.stars[11][2], Footing::gentle);
  EXPECT_EQ(record.count(), 10);
}

TEST_F(Tour, AMergeKeepsEachStarOnItsHardestFooting) {
  Statistics here;
  Statistics there;
  here.tour.award(0, kWinStar, Footing::dice);
  here.tour.award(0, 1, Footing::skill);
  there.tour.award(0, kWinStar, Footing::gentle);
  there.tournaments = {{.cup = Venue::hall}};
  merge_statistics(there, here);
  EXPECT_EQ(here.tour.stars[0], (TourRecord::Stars{Footing::gentle, Footing::skill, std::nullopt}));
  EXPECT_TRUE(here.has_won_cup(Venue::hall));
}

TEST_F(Tour, EachVenueHasItsOwnBoardAndFinishWhichAGameAndItsRematchKeep) {
  std::set<Board> boards;
  std::set<Finish> finishes;
  for (const Venue venue : kVenues) {
    boards.insert(board_at(venue));
    finishes.insert(facts_of(venue).finish);
    GameSetup setup = tour_setup(rivals()[first_rival_at(venue) + 2], {});
    // As the debug panel can, once the game is over.
    setup.material = material_of(kUsualBoard);
    const GameSetup again = rematch_of(read_record(write_record(Game(setup))).setup);
    EXPECT_EQ(again.terms, (Terms{.kind = GameKind::rated, .venue = venue}));
    EXPECT_EQ(again.material, material_of(board_at(venue)));
    EXPECT_NE(again.seed, setup.seed);
  }
  EXPECT_EQ(boards.size() + finishes.size(), 2 * kVenues.size());
}

/// The deeds of the south, once these shots have been played exactly from a position.
std::vector<Deed> deeds_in(Position position, std::initializer_list<Shot> shots,
                           PerPlayer<int> left = {4, 4}) {
  position.left = left;
  Session session(GameSetup{.material = material_of(kUsualBoard), .start = position});
  for (const Shot& shot : shots) session.apply(command::Shoot{shot});
  std::vector<Deed> done;
  for (std::size_t deed = 0; deed <= index_of(Deed::round_won); ++deed) {
    if (times_done(static_cast<Deed>(deed), session.game(), 0) > 0)
      done.push_back(static_cast<Deed>(deed));
  }
  return done;
}

TEST_F(Tour, EachDeedIsCountedForWhatItSays) {
  using testing::ElementsAre;
  using testing::IsSupersetOf;
  const Shot twenty = north_from(0, 875);
  const Shot feeble = shot_towards(start_at(Seat::north, 0), {0, 0}, 100);
  const Position near = position_with({{{0, -150}, 1}});
  EXPECT_THAT(deeds_in(position_with({}), {twenty}), ElementsAre(Deed::open_twenty));
  EXPECT_THAT(deeds_in(near, {north_from(0, 100)}, {1, 0}), testing::IsEmpty());
  EXPECT_THAT(deeds_in(near, {north_from(0, 2500), feeble}),
              ElementsAre(Deed::takeout, Deed::hit_and_stay, Deed::hide, Deed::force_a_foul));
  EXPECT_THAT(
      deeds_in(position_with({}), {twenty, feeble}, {1, 1}),
      ElementsAre(Deed::open_twenty, Deed::round_with_no_foul, Deed::round_with_more_twenties,
                  Deed::round_won_without_the_hammer, Deed::round_won));
  EXPECT_THAT(
      deeds_in(position_with({{{150, 0}, 0}, {{-150, 0}, 0}}), {north_from(0, 700)}, {1, 0}),
      ElementsAre(Deed::round_with_no_foul, Deed::round_with_two_discs_left, Deed::round_won));
  const auto making = [](const Position& position, Feat feat) {
    Drill drill{.position = position};
    drill.goal.feats.set(feat);
    return deeds_in(position, {solve_drill(drill, {}, material_of(kUsualBoard)).shot});
  };
  EXPECT_THAT(making(position_with({{{12, 150}, 1}}), Feat::takeout),
              IsSupersetOf({Deed::dig_out}));
  EXPECT_THAT(making(position_with({{{40, -22}, 1}}), Feat::twenty),
              IsSupersetOf({Deed::twenty_off_a_hit}));
  EXPECT_THAT(making(position_with({{{128, -120}, 1}, {{168, -122}, 1}}), Feat::double_takeout),
              IsSupersetOf({Deed::double_takeout}));
}

TEST_F(Tour, ACupIsPlayedAtItsVenueAndIsWonOnlyByItsChampion) {
  const Roster roster(*storage, notices);
  for (const Side winner : {1U, 0U}) {
    start_tournament(*storage, notices, cup_at(Venue::club, roster.current(), 1 + winner));
    Tournament cup = load_tournament(*storage, notices).value();
    const GameSetup first = fixture_setup(cup, 0, roster, {});
    EXPECT_EQ(first.material, material_of(Board::waxed));
    EXPECT_EQ(in_english(name_of(first.players[1])), "Moose");
    EXPECT_TRUE(tour_game(Game(first)));
    for (; !cup.due().empty(); cup = load_tournament(*storage, notices).value()) {
      FixtureResult result{.winner = winner};
      result.score[winner] = kFixturePoints;
      enter_result(*storage, notices, cup.seed_of(cup.due().front()), result);
    }
    EXPECT_EQ(load_statistics(*storage, notices).has_won_cup(Venue::club), winner == 0);
  }
  start_tournament(*storage, notices, {3, field_for(roster.current(), {})});
  EXPECT_EQ(load_tournament(*storage, notices).value().cup, std::nullopt);
  EXPECT_THAT(notices, testing::IsEmpty());
}

}  // namespace
}  // namespace crokinole
