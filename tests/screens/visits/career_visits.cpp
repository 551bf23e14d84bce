#include <fmt/format.h>

#include "src/career/practice/notebook.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/store/drill_library.hpp"
#include "tests/screens/visits/screen_visits.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

TEST_P(Screens, Career) {
  const Services services = app().services();
  update_statistics(services.storage, services.notices, [](Statistics& stored) {
    stored.tour.award_level(0, Footing::skill);
    for (std::size_t star = 0; star < 12; star += 2)
      stored.tour.award(star / 3, star % 3, Footing::gentle);
    stored.tour.award(3, kWinStar, Footing::skill);
    stored.tournaments = {{.cup = Venue::kitchen}};
    for (Seed game = 0; game < 14; ++game)
      stored.games.push_back({.game = game,
                              .won = game % 3 > 0,
                              .footing = Footing::skill,
                              .rated = Opposition{1200, 50}});
    for (const int made : {3, 5, 4, 8})
      stored.practice.sets.push_back({record_on(Footing::skill, "The open 20"), "", made});
    for (const Footing footing : kFootings)
      stored.practice.sets.push_back({record_on(footing, "A near takeout"), "", 10});
    stored.practice.waiting[1] = {"A near takeout", Footing::skill, std::vector(9, true)};
  });
  for (const char* game : {"a.json", "b.json"})
    add_to_notebook(services.storage, services.notices, kFirstProfile,
                    {{game, {20, {{{6, 0.4, 0}, {7, 0.3, 1}}}}, {built_in_puzzles().front()}}});
  click("Practice");
  visit("Your habits", "habits");
  keys("Escape");
  visit("Drills", "drills-done");
  keys("Escape Escape");
  visit("The tour", "tour");
  visit("Tournament", "no-tournament");
  visit("New tournament", "new-tournament");
  click("Add a level…");
  visit("Champion · 1974", "new-tournament-level");
  keys("Escape Escape");

  Tournament tournament{1, field_for({kFirstProfile, "Françoise-Éléonore d'Aubigné"}, {})};
  for (const std::size_t games : {8, 18}) {
    while (tournament.results.size() < games) {
      const auto points = static_cast<Points>(tournament.results.size() * 5 % 9);
      tournament.results[tournament.due().back()] = {
          {points, 8 - points}, {points, 12}, points < 4 ? 1 : 0};
    }
    start_tournament(services.storage, services.notices, tournament);
    visit("Tournament", fmt::format("tournament-{}", games));
    keys("Escape");
  }

  // An odd field, with a walkover; and then with a tie.
  tournament.entrants.resize(5);
  tournament.entrants[1] = {.name = "Bo", .profile = services.roster.add({.name = "Bo"})};
  tournament.entrants[2] = {.name = "Cy", .profile = services.roster.add({.name = "Cy"})};
  tournament.results = {{1, {{4, 4}}}};
  start_tournament(services.storage, services.notices, tournament);
  click("Tournament");
  visit("Withdraw entrant 2", "tournament-withdrawing");
  click("Withdraw");
  look_through("tournament-bye");
  EXPECT_THAT(load_tournament(services.storage, services.notices).value().results.at(0).winner, 1);
  keys("Escape");
  for (std::size_t game = 0; game < 10; ++game) tournament.results[game] = {{4, 4}};
  tournament.results[10] = {.twenties = {7, 5}, .winner = 0};
  start_tournament(services.storage, services.notices, tournament);
  visit("Tournament", "tournament-shoot-out");
}

TEST_P(Screens, AWinOnTheTour) {
  GameSetup setup = tour_setup(rivals().front(), {.name = PlayerName::you(),
                                                  .profile = app().services().roster.current().id});
  setup.start = position_with({});
  setup.start->left = {1, 0};
  setup.format.rounds = 1;
  open(Game(setup));
  look("kitchen");
  app().services().roster.set_current(app().services().roster.add({.name = "Bo"}));
  keys("space");
  wait_for_screen("game-end");
  look_through("tour-won");
  visit("Next: Hare", "tour-next");
  EXPECT_TRUE(shows("Play")) << "it is the winner's tour that goes on";
}

}  // namespace

}  // namespace crokinole
