#include <fmt/format.h>

#include "game/record.hpp"
#include "src/screens/screens.hpp"
#include "src/store/library.hpp"
#include "tests/screens/visits/screen_visits.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

TEST_P(Screens, Practice) {
  visit("Practice", "practice");
  visit("Pick a rival", "rivals");
  keys("Escape");
  click("Free table");
  click("Mode");
  visit("Four", "free-table");
  visit("Board and player…", "board-and-hand");
  click("Done");
  visit("Move discs", "free-table-cursor");
  keys("Escape Escape");
  visit("Daily puzzle", "puzzle");
  keys("space");
  run_until([&] { return shows("Try again"); });
  look("puzzle-verdict");
  click("Try again");
  click("Show me");
  run_until([&] { return shows("Hold to shoot"); });
  look("puzzle-shown");
  click("Leave");
  visit("First lesson", "lesson-1");
  for (int step = 2; step <= 6; ++step) visit("Skip", fmt::format("lesson-{}", step));
  keys("Escape");
  visit("Drills", "drills");
  click("A near takeout");
  run_until([&] { return shows("Show me"); });
  visit("Show me", "drill-question");
  click("Show the answer");
  run_until([&] { return shows("Hold to shoot"); });
  look_through("drill");
  keys("space");
  run_until([&] { return shows("Try again"); });
  look("drill-verdict");
}

TEST_P(Screens, TheDailyFive) {
  const LocalTime now = local_time();
  const auto take = [&](int ago, std::size_t first, std::size_t end) {
    const std::chrono::days back(ago);
    for (std::size_t shot = first; shot < end; ++shot)
      app().services().records.add_daily_try(
          now.day() - back, shot,
          {{now.time - back, now.zone}, {static_cast<Points>(shot * 25 % 40), shot % 2 == 1}});
  };
  for (int ago = 1; ago < 7; ++ago) take(ago, 0, kDailyShots);
  visit("Today's five shots", "daily");
  keys("space");
  run_until([&] { return shows("Next"); });
  look("daily-verdict");
  visit("Leave", "title-daily");
  take(0, 1, kDailyShots);
  const DailyResult theirs{now.day(), std::vector(kDailyShots, DailyMark{15})};
  app().push(daily_screen(app().services(), now.day(), DailyChallenge{theirs, "Łukasz"}));
  run_until([&] { return shows("Best shots"); });
  look_through("daily-result");
  click("Best shots");
  for (int step = 0; step < 12; ++step) frame(0.1);
  look("daily-best");
  visit("Share", "daily-share");
}

TEST_P(Screens, Ghosts) {
  for (const char* label : {"Practice", "Your ghost"}) click(label);
  work(5);
  look("no-ghost");
  GameSetup setup = bot_setup({.rounds = 3}, "novice", 4);
  setup.players[0].profile = app().services().roster.current().id;
  app().services().storage.write(new_autosave(), write_record(play_out(setup)));
  for (const char* label : {"Back", "Your ghost"}) click(label);
  run_until([&] { return shows("Share"); });
  look_through("own-ghost");
  app().push(ghost_screen(app().services(), {"Françoise-Éléonore d'Aubigné", kPersonHand}));
  look_through("ghost");
  visit("Play", "ghost-game");
}

}  // namespace

}  // namespace crokinole
