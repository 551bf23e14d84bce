#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "ai/sampler.hpp"
#include "game/beat.hpp"
#include "game/position_code.hpp"
#include "physics/table.hpp"
#include "src/career/practice/drill_sets.hpp"
#include "src/career/practice/notebook_updater.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/advisor.hpp"
#include "src/coach/drill_variation.hpp"
#include "src/coach/exercise.hpp"
#include "src/coach/help_pages.hpp"
#include "src/coach/spread.hpp"
#include "src/room/setups.hpp"
#include "src/store/game_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "tests/support/thorough.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using Stake = Exercise::Stake;

constexpr ProfileId kPupil = 7;

TEST(HowToPlay, EveryPictureShowsAValidShot) {
  for (const HelpPage& page : help_pages({})) {
    if (!page.shot) continue;
    EXPECT_TRUE(rule(page.position, play_on_table(page.position.discs, *page.shot, {})).valid())
        << page.title;
  }
}

TEST(Lesson, NamesOneFaultAndNeverPraisesAFoul) {
  const Exercise step = lesson(Release::timed)[1];
  const auto verdict = [&](Vec2 target, MmPerSecond pulled, Seconds timing) {
    Turn turn{.intended = shot_towards(start_at(Seat::south, 0), target, pulled),
              .material = step.material,
              .technique = {Release::timed},
              .timing = timing};
    turn.executed = timed_shot(turn.intended, {}, timing, 1);
    turn.ruling = rule(step.drill.position, play_on_table({}, turn.executed, turn.material));
    const Verdict said = step.judge(turn);
    EXPECT_TRUE(turn.ruling.valid() || !said.passed) << said.words;
    return said;
  };
  EXPECT_EQ(verdict({0, 0}, 500, 0.15).words,
            "Your power was short of the white mark. Set it there first.");
  EXPECT_FALSE(verdict({0, 0}, 500, 0).passed);
  EXPECT_THAT(verdict({0, 0}, 970, 0.045).words, testing::Not(testing::HasSubstr("Aim")));
  EXPECT_FALSE(verdict({200, 0}, 850, 0).passed);
  EXPECT_THAT(verdict({0, 0}, 850, 0.15).words, testing::StartsWith("You let go late"));
  EXPECT_THAT(verdict({0, 0}, 850, -0.6).words, testing::HasSubstr("Keep holding"));
  EXPECT_TRUE(verdict({0, 0}, 850, 0.05).passed);
}

TEST(Puzzles, EachIsClearAndItsAnswerSolvesIt) {
  std::set<std::string> codes;
  std::set<Plan> plans;
  for (const Puzzle& puzzle : built_in_puzzles()) {
    const Spread answer = spread_of(puzzle_situation(puzzle), puzzle.answer);
    EXPECT_EQ(answer.plan(), puzzle.plan);
    EXPECT_NEAR(answer.appraisal.value, puzzle.value, 0.005);
    EXPECT_GE(puzzle.margin, 0.06);
    EXPECT_EQ(puzzle.material, material_of(kUsualBoard));
    EXPECT_TRUE(codes.insert(position_code(puzzle.position)).second);
    plans.insert(puzzle.plan);
  }
  EXPECT_GE(plans.size(), 5);
}

TEST(Puzzles, HoldUnderTenTimesTheSearchWithOtherDraws) {
  const std::vector<Puzzle> puzzles = built_in_puzzles();
  const std::size_t stride = sample_size(45U, 1U);
  for (std::size_t i = 0; i < puzzles.size(); i += stride) {
    const Advice advice = advise(puzzle_situation(puzzles[i]), 99, {}, 10);
    EXPECT_EQ(advice[0].plan, puzzles[i].plan) << i;
    EXPECT_FALSE(solves(puzzles[i], advice.at(1).appraisal.shot)) << i;
  }
}

TEST(Puzzles, TheDailyOneDependsOnTheDateAlone) {
  EXPECT_EQ(daily_puzzle("1970-01-01"), built_in_puzzles().back());
  EXPECT_EQ(daily_puzzle("2026-12-25"), daily_puzzle("2026-12-25"));
  EXPECT_NE(daily_puzzle("2026-12-31"), daily_puzzle("2027-01-01"));
}

TEST(Puzzles, OnlyTheFirstTryIsKeptAndNewOnesComeFirst) {
  Home home;
  const PracticeRecorder recorder{*home.storage, home.notices, kPupil};
  std::vector<Puzzle> three = built_in_puzzles();
  three.resize(3);
  std::vector<Exercise> set = puzzle_set(recorder, three, "");
  set[0].count(true);
  set[1].count(false);
  set[1].count(true);
  set = puzzle_set(recorder, three, "");
  EXPECT_EQ(set[0].drill.position, three[2].position);
  EXPECT_EQ(set[1].drill.position, three[1].position);
  EXPECT_FALSE(set[0].shows_odds);
  EXPECT_EQ(set[0].stake, Stake::first_try);
  EXPECT_EQ(set[1].stake, Stake::nothing);
}

TEST(Puzzles, ThoseThatWereSkippedWaitBehindTheRest) {
  Home home;
  const PracticeRecorder recorder{*home.storage, home.notices, kPupil};
  const std::vector<Puzzle> all = built_in_puzzles();
  puzzle_set(recorder, all, "").back().count(true);
  EXPECT_EQ(puzzle_set(recorder, all, "").front().drill.position, all[kSetSize].position);
}

TEST(Puzzles, TheDailyOneIsKeptByItsDate) {
  Home home;
  const PracticeRecorder recorder{*home.storage, home.notices, kPupil};
  const Puzzle christmas = daily_puzzle("2026-12-25");
  EXPECT_THAT(puzzles_besides_the_daily("2026-12-25"), testing::Not(testing::Contains(christmas)));
  EXPECT_THAT(puzzles_besides_the_daily("2026-12-24"), testing::Contains(christmas));
  puzzle_set(recorder, {christmas}, "").front().count(false);

  const Exercise daily = daily_exercise(recorder, "2026-12-25");
  EXPECT_EQ(daily.stake, Stake::first_try);
  daily.count(true);
  EXPECT_EQ(daily_exercise(recorder, "2026-12-25").stake, Stake::nothing);
  const PracticeRecord record = load_statistics(*home.storage, home.notices, kPupil).practice;
  EXPECT_TRUE(record.daily_puzzles.at("2026-12-25").solved);
  EXPECT_FALSE(record.puzzles.at(position_code(christmas.position)).solved);
  // When it comes round again.
  ASSERT_EQ(daily_puzzle("2027-05-24"), christmas);
  EXPECT_EQ(daily_exercise(recorder, "2027-05-24").stake, Stake::first_try);
}

TEST(Studies, TurnAPlayersOwnMistakeIntoAPuzzleAndAreMadeOnce) {
  Home home;
  InstantJobs jobs;
  const Puzzle puzzle = built_in_puzzles().front();
  GameSetup setup = setup_from(puzzle.position, controller_of({.id = kFirstProfile}, {}));
  setup.format.rounds = 1;
  setup.format.tie_break = TieBreak::draw;
  setup.seed = 1;
  Session session(setup);
  session.apply(
      command::Shoot{shot_towards(FreeArc(puzzle.position).nearest_start(0), {0, 0}, 100)});
  save_game(*home.storage, {Shelf::autosaves, "unfinished.json"}, session.game());
  while (!session.game().match().standing.over) play_bot_turn(session);
  save_game(*home.storage, {Shelf::autosaves, "finished.json"}, session.game());
  home.storage->write({Shelf::autosaves, "damaged.json"}, "{");

  for (const std::size_t waiting : {3, 2}) {
    NotebookUpdater updater(*home.storage, home.notices, jobs, kFirstProfile);
    EXPECT_EQ(updater.games_left(), waiting);
    while (updater.update()) {
    }
    EXPECT_EQ(updater.recent().size(), 1);
    EXPECT_THAT(updater.puzzles(),
                testing::Contains(testing::Field(&Puzzle::position, puzzle.position)));
  }
  NotebookUpdater others(*home.storage, home.notices, jobs, 77);
  while (others.update()) {
  }
  EXPECT_TRUE(others.recent().empty());
  EXPECT_THAT(home.notices, ElementsAre());
}

class Drilling : public testing::Test, public Home {
 protected:
  std::vector<Exercise> open(Footing footing) {
    return drill_set({*storage, notices, kPupil, footing}, drill_, ++seed_);
  }
  /// Takes the next shots of a set, of which the first `made` go in. Returns what the last said.
  std::string take(int shots, int made, Footing footing = Footing::skill) {
    std::string said;
    for (const Exercise& each : open(footing)) {
      if (!each.made && shots-- > 0) said = each.count(made-- > 0);
    }
    return said;
  }
  DrillResults results() { return results_of(load_statistics(*storage, notices, kPupil), drill_); }

  ListedDrill drill_ = all_drills(*storage, notices).at(4);
  Seed seed_ = 0;
};

TEST_F(Drilling, EachFinishedSetIsKeptAndMarkedWithItsHelp) {
  take(10, 4);
  EXPECT_EQ(take(10, 7), "The set: 7 of 10 by skill, your best yet.");
  EXPECT_EQ(take(10, 9, Footing::dice), "The set: 9 of 10, no timing.");
  EXPECT_EQ(take(10, 5), "The set: 5 of 10 by skill; your best is 7.");
  EXPECT_THAT(results().lines, ElementsAre("Last 5, best 7 by skill", "Last 9, best 9, no timing"));
  EXPECT_THAT(results().latest_sets, ElementsAre(4, 7, 5));
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(Drilling, ASetWaitsWithItsLayoutsAndEndsOnItsEasiestFooting) {
  take(3, 3);
  const std::optional<Variation> last_layout = open(Footing::skill).back().variation;
  take(6, 2, Footing::gentle);
  EXPECT_EQ(results().waiting, "Play on from shot 10");
  EXPECT_THAT(results().lines, ElementsAre());
  EXPECT_EQ(open(Footing::dice).back().variation, last_layout);
  EXPECT_EQ(take(1, 1), "The set: 6 of 10, gentle.");
  EXPECT_EQ(results().waiting, "");
}

TEST_F(Drilling, ASecondWindowCannotShootASetAgain) {
  take(9, 9);
  const Exercise elsewhere = open(Footing::skill).back();
  take(1, 0);
  EXPECT_THAT(elsewhere.count(true), testing::HasSubstr("finished elsewhere"));
  EXPECT_THAT(results().latest_sets, ElementsAre(9));
}

TEST(DrillSets, VaryTheLayoutAndKeepItPossible) {
  const Material table = material_of(kUsualBoard);
  int same = 0;
  const std::vector<Drill> drills = built_in_drills();
  const std::size_t stride = sample_size(6U, 1U);
  for (std::size_t i = 0; i < drills.size(); i += stride) {
    const Drill& drill = drills[i];
    const auto [other, answer] = varied(drill, kPersonHand, table, {5});
    same += int{other.position == drill.position};
    EXPECT_EQ(round_points(other.position), round_points(drill.position)) << drill.name;
    EXPECT_GT(answer.value, 0.05) << drill.name;
  }
  // An empty board has only one layout.
  EXPECT_LE(same, sample_size(1, 3));
}

}  // namespace

}  // namespace crokinole
