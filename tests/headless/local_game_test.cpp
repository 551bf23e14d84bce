#include <gmock/gmock.h>

#include "src/coach/coach_requests.hpp"
#include "src/room/local_game.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "text/catalogue.hpp"

namespace crokinole {

namespace {

class LocalGames : public testing::Test {
 protected:
  static Events drain(GameLink& link) {
    Events events;
    while (std::optional<Event> event = link.next()) events.push_back(*event);
    return events;
  }

  static std::string refusal(GameLink& link, const Command& command) {
    link.send(command);
    return in_english(std::get<event::Refused>(drain(link).at(0)).why);
  }

  InstantJobs jobs_;
};

TEST_F(LocalGames, PlayBotsExactlyAsASessionDoes) {
  const GameSetup setup = bot_setup({.discs_each = 2, .rounds = 2}, "novice", 4);
  LocalGame link(Game(setup), jobs_);
  Events events;
  link.add_listener([&](const Event& event, const Game& /*game*/) { events.push_back(event); });
  while (!link.game().match().standing.over) {
    link.proceed();
    drain(link);
  }
  EXPECT_TRUE(link.game() == play_out(setup));
  EXPECT_EQ(std::get<event::RoundEnded>(events.at(4)).node, 4);
  EXPECT_TRUE(std::holds_alternative<event::GameEnded>(events.back()));
}

TEST_F(LocalGames, SayWhyACommandIsRefusedAndChangeNothing) {
  GameSetup setup = bot_setup({}, "novice", 1);
  LocalGame bots(Game(setup), jobs_);
  EXPECT_EQ(refusal(bots, command::Shoot{north_from(0, 875)}), "it is not your turn");
  setup.players[0] = {};
  LocalGame link(Game(setup), jobs_);
  EXPECT_THAT(refusal(link, command::Shoot{{{0, 0}, {0, 9}}}), testing::HasSubstr("outer line"));
  EXPECT_EQ(refusal(link, command::SetController{2}), "there is no such player");
  EXPECT_EQ(refusal(link, command::GoTo{1}), "there is no such turn");
  EXPECT_TRUE(link.game() == Game(setup));
}

TEST_F(LocalGames, DropABotsShotWhenTheGameMovesOnWhileItThinks) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0] = {};
  LocalGame link(Game(setup), jobs_);
  jobs_.held = true;
  link.send(command::Shoot{north_from(0, 875)});
  drain(link);
  link.proceed();
  link.send(command::GoTo{link.game().tree.parent(link.status().turn_to_undo.value())});
  jobs_.held = false;
  drain(link);
  EXPECT_EQ(link.game().tree.size(), 2);
  EXPECT_EQ(link.game().cursor, kRoot);
}

TEST_F(LocalGames, CallTuningAssistanceAndRefuseItInARatedGame) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0] = {.technique = {Release::timed}};
  const std::vector<Command> commands{
      command::SetController{0, {.hand = kPersonHand, .technique = {Release::timed}}},
      command::SetController{0, {.technique = {Release::dice}}},
      command::SetController{0, {.technique = {Release::timed, {4}}, .tuned = true}},
      SearchTuning{.depth = 2},
      command::SetController{1, {.bot = "novice"}},
      command::SetMaterial{{0.2}},
      command::MarkAssisted{}};
  std::string outcomes;
  for (const GameKind kind : {GameKind::friendly, GameKind::rated, GameKind::tournament}) {
    setup.terms = {kind};
    for (const Command& command : commands) {
      LocalGame link(Game(setup), jobs_);
      link.send(command);
      drain(link);
      outcomes += link.game().assisted ? 'a' : (link.game() == Game(setup) ? '-' : 'y');
    }
    outcomes += ' ';
  }
  EXPECT_EQ(outcomes, "yyaaaaa y------ y------ ");
}

TEST(SystemJobs, GiveWhatTheWorkItselfGivesAndOnlyForTheLatestRequest) {
  const Situation situation{position_with({{{110, -120}, 1}}), {kPersonHand, kPersonHand}};
  const Advice wanted = advise(situation, 7);
  const std::unique_ptr<Jobs> jobs = system_jobs(all_job_kinds());
  Job<AdviceRequest> job(*jobs);
  job.start({{position_with({})}, 1});
  job.start({situation, 7});
  Advice given;
  while (job.busy()) given = job.take().value_or(Advice());
  ASSERT_EQ(given.size(), wanted.size());
  EXPECT_EQ(given.back().reason_words(), wanted.back().reason_words());
  EXPECT_EQ(given.back().appraisal.shot, wanted.back().appraisal.shot);
  EXPECT_EQ(unpack<Situation>(pack(situation)), situation);
}

}  // namespace

}  // namespace crokinole
