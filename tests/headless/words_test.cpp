#include <gmock/gmock.h>

#include "game/record.hpp"
#include "src/career/game_summary.hpp"
#include "src/career/practice/drill_sets.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/fixture_games.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/coach_requests.hpp"
#include "src/coach/habits.hpp"
#include "src/coach/highlights.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/last_shot.hpp"
#include "src/coach/words/release_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/coach/words/win_words.hpp"
#include "src/play/aiming/control_words.hpp"
#include "src/room/setups.hpp"
#include "tests/support/device.hpp"
#include "tests/support/games.hpp"
#include "tests/support/made_up_language.hpp"

namespace crokinole {

namespace {

class InAnotherLanguage : public testing::Test {
 protected:
  static void expect_no_english(std::initializer_list<std::string> all) {
    for (const std::string& words : all) {
      EXPECT_NE(words, "");
      EXPECT_FALSE(has_english(words)) << words;
    }
  }
  static void expect_no_english(const Exercise& exercise) {
    expect_no_english({exercise.drill.name, exercise.drill.group, exercise.drill.task});
    EXPECT_FALSE(has_english(exercise.moral)) << exercise.moral;
  }

 private:
  InMadeUpLanguage language_;
};

/// A short one between bots, of which the first passes for the player.
Game game_with_default_names(Mode mode, Seed seed) {
  Format format = usual_format(mode);
  format.discs_each = 3;
  format.rounds = 2;
  GameSetup setup = bot_setup(format, "classic", seed);
  for (Controller& who : setup.players) who.name.clear();
  name_players(setup);
  setup.players[0].name = PlayerName::you();
  return play_out(setup);
}

TEST_F(InAnotherLanguage, EveryRulingAndResultOfAGameIsWorded) {
  for (const Mode mode : kModes) {
    const Game game = game_with_default_names(mode, index_of(mode));
    const GameSetup& setup = game.setup;
    for (const NodeId node : game.tree.line_to(game.cursor)) {
      const Match& before = game.tree.before(node);
      const Turn& turn = game.tree.turn(node);
      const Match after{before.standing, turn.ruling.next};
      expect_no_english({round_heading(setup.format, before.standing),
                         validity_words(setup, before), brief_validity_words(setup, before),
                         ruling_words(setup, before.position, turn.ruling),
                         running_count_words(setup, after), round_result_words(setup, after)});
      if (const std::string words = release_verdict(before.position, turn).words; !words.empty())
        expect_no_english({words});
      if (const auto call = call_for(setup.format, before))
        expect_no_english({call->stakes, call->need});
    }
    const GameSummary summary = summary_of(game);
    expect_no_english({summary.players, summary.state, format_summary(setup.format),
                       concession_words(game), refusal_words(Withheld::hint, game),
                       how_it_was_won(setup, score_card(game.tree, game.cursor))});
    for (const Highlight& shot : best_shots(game, 3)) expect_no_english({shot.name});
  }
}

TEST_F(InAnotherLanguage, AJobGivesTheSameInAnyLanguageAndIsWordedAfterwards) {
  const Game game = game_with_default_names(Mode::singles, 1);
  const SummaryRequest request{write_record(game)};
  const Bytes outline = pack(request.run({}));
  set_language(nullptr);
  EXPECT_EQ(write_record(game), request.record);
  const GameSummary english = summary_of(unpack<GameOutline>(outline));
  EXPECT_EQ(english.players, "You v Classic 2");
  EXPECT_EQ(english.state, summary_of(game).state);
}

TEST_F(InAnotherLanguage, EveryKindOfAdviceIsWorded) {
  for (std::size_t result = 0; result < kPlanNames.size(); ++result) {
    for (unsigned kind = 0; kind < 8; ++kind) {
      Suggestion hint{
          .plan = static_cast<Plan>((result + kind / 4) % kPlanNames.size()),
          .likely = {static_cast<Plan>(result), kind % 2 == 0 ? 0.3 : 0.6, {}, kind % 4 > 1},
          .next = {static_cast<Sequel::Kind>(kind % 4), 0.5, {.twenty = 0.04 * kind}}};
      hint.appraisal.odds = Odds{.takeout = 0.7};
      hint.chances.results.fill(kind < 4 ? 0.1 : 0);
      hint.chances.hides = 0.5;
      expect_no_english({hint.title(), hint.title_for_others(), hint.words()});
    }
  }
  for (const HabitFacts& habit : kHabits)
    expect_no_english({tr(habit.title), tr(habit.drill_name)});
}

TEST_F(InAnotherLanguage, AReviewAndASecondTryAreWorded) {
  const Game game = game_with_default_names(Mode::singles, 2);
  for (const NodeId node : {NodeId{1}, NodeId{6}}) {
    const ExplainedReview explained = explained_review(shot_to_review(game, node));
    const Exercise again = second_try(game, explained, {});
    expect_no_english(again);
    expect_no_english({grade_title(explained.review), review_words(game, explained.review),
                       cost_words(explained.review), explained.best.words(),
                       again.account.value().words, again.judge(game.tree.turn(node)).words});
  }
}

TEST_F(InAnotherLanguage, TheLessonTheHelpAndTheHintsOfControlsAreWorded) {
  Turn turn{.intended = north_from(0, 560), .executed = north_from(0, 700)};
  turn.technique.release = Release::timed;
  turn.ruling.reason = Reason::middle;
  for (const Exercise& step : lesson(Release::timed)) {
    expect_no_english(step);
    if (step.judge) expect_no_english({step.judge(turn).words});
  }

  // A key with a letter on it is called by that in any language, so these have none.
  Settings settings;
  std::ranges::replace_if(settings.keys, [](const KeyName& key) { return key.size() == 1; }, "7");
  for (const Device device : {Device::mouse, Device::keyboard, Device::touch}) {
    for (const ReleaseTraits& traits : kReleaseTraits) {
      const ShootingMethod method{device, traits.stroked, traits.own_error};
      for (const HelpPage& page : help_pages(instructions_for(method, settings)))
        expect_no_english({page.title, page.text});
      expect_no_english(
          {aiming_hints(method, settings, {}, false), aiming_hints(method, settings, {}, true)});
    }
    expect_no_english(
        {replay_hint(device), skipping_hint(device, settings), paused_hint(device, settings)});
  }
}

TEST_F(InAnotherLanguage, BuiltInDrillsAndPuzzlesAreWordedButFiledInEnglish) {
  Home home;
  const PracticeRecorder recorder{*home.storage, home.notices, kFirstProfile};
  const std::vector<ListedDrill> drills = all_drills(*home.storage, home.notices);
  for (const ListedDrill& drill : drills) expect_no_english(Exercise{worded(drill)});

  std::string closing;
  for (const Exercise& shot : drill_set(recorder, drills[0], 1)) {
    expect_no_english(shot);
    closing = shot.count(true);
  }
  const Statistics statistics = load_statistics(*home.storage, home.notices);
  expect_no_english({closing, results_of(statistics, drills[0]).lines.at(0)});
  EXPECT_THAT(statistics.practice.sets.at(0).drill, testing::StartsWith("The open 20"));

  const Exercise puzzle = daily_exercise(recorder, "2026-12-25");
  expect_no_english(puzzle);
  for (const Shot& shot :
       {puzzle.answer.value(), Shot{puzzle.answer->start, puzzle.answer->velocity * 0.1}})
    expect_no_english({puzzle.judge({.intended = shot}).words});
}

TEST_F(InAnotherLanguage, APlayersOwnDrillStaysAsTypedAndIsNotMirrored) {
  Home home;
  home.storage->write(
      {Shelf::drills, "mine.json"},
      R"({"format": "crokinole-drill", "version": 1, "name": "Peel", "task": "{Links} vorbei",
                          "position": {"discs": []}, "goal": {}})");
  const std::vector<ListedDrill> drills = all_drills(*home.storage, home.notices);
  const PracticeRecorder recorder{*home.storage, home.notices, kFirstProfile};
  const Exercise own = drill_set(recorder, drills.back(), 1).back();
  EXPECT_EQ(own.drill.name, "Peel");
  EXPECT_EQ(own.drill.task, "{Links} vorbei");
  expect_no_english({own.drill.group});
  EXPECT_FALSE(own.variation.value().may_mirror);

  for (const ListedDrill& drill : std::span(drills).first(drills.size() - 1))
    EXPECT_EQ(drill_set(recorder, drill, 1).back().variation.value().may_mirror,
              drill.record != "From the left");
}

TEST_F(InAnotherLanguage, ATournamentsEntrantsAreWordedButStoredInEnglish) {
  PlayersDevice device;
  Tournament tournament{1, field_for({.id = kFirstProfile}, {})};
  Bot peeler = levels().front();
  peeler.thinking.style = Style::peeler;
  tournament.entrants[1] = entrant_of(peeler);
  tournament.entrants.push_back(tournament.entrants[1]);
  tell_apart(tournament.entrants);
  start_tournament(*device.storage, device.notices, tournament);
  EXPECT_THAT(device.storage->read(kTournamentFile, SIZE_MAX),
              testing::HasSubstr("Novice peeler 2"));

  tournament = load_tournament(*device.storage, device.notices).value();
  for (const Entrant& entrant : tournament.entrants) expect_no_english({tr(name_of(entrant))});
  const std::vector<Fixture> fixtures = tournament.fixtures();
  for (std::size_t fixture = 0; fixture < fixtures.size(); ++fixture) {
    const Controller north = fixture_setup(tournament, fixture, device.roster, {}).players[1];
    expect_no_english({tr(name_of(north))});
    EXPECT_EQ(north.name, tournament.entrants[fixtures[fixture].entrants[1]].name);
  }
}

TEST_F(InAnotherLanguage, AnImportIsReportedWithOnlyNamesAsTheyWere) {
  const auto without = [](std::string words, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) words = replaced(words, name, "");
    return words;
  };
  PlayersDevice device;
  expect_no_english({without(device.take(import_fixture("owner-a.zip")).summary(), {"Owner A"}),
                     device.take(import_fixture("owner-a.zip")).summary()});

  const Imported faulty = device.take(
      zip_of({{"1.json", R"({"format": "crokinole-settings", "version": 1, "volume": 50})"},
              {"2.json", R"({"format": "crokinole-tournament", "version": 1})"},
              {"3.json", R"({"format": "other", "version": 1})"}}));
  ASSERT_EQ(faulty.faults.size(), 3);
  expect_no_english({without(faulty.faults[0], {"1.json", "volume"}),
                     without(faulty.faults[1], {"2.json", "entrants"}),
                     without(faulty.faults[2], {"3.json", "format"})});
}

TEST(RulingWords, TellEachSidesLossesInASentenceOfTheirOwn) {
  GameSetup setup{.format = usual_format(Mode::three)};
  setup.players[0].name = PlayerName::you();
  setup.players[1].name = "Ann";
  const Position before =
      position_with({{{0, 100}, 0}, {{50, 100}, 1}, {{-50, 100}, 1}}, Mode::three);
  Ruling ruling = ruling_of(before, north_from(0, 400));
  ruling.reason = Reason::contact;
  for (RuledDisc& disc : ruling.discs) {
    disc.fate = Fate::ditch;
    disc.at = {0, kOuterLine};
  }
  EXPECT_EQ(ruling_words(setup, before, ruling),
            "The shooter and your disc are in the ditch. 2 of Ann's discs are in the ditch.");
  ruling.discs.back().fate = Fate::line;
  EXPECT_EQ(ruling_words(setup, before, ruling),
            "Your disc is in the ditch. 2 of Ann's discs are in the ditch. The shooter is out on "
            "the line.");
}

}  // namespace

}  // namespace crokinole
