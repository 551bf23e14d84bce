#include "src/screens/game/starting.hpp"

#include "src/career/game_summary.hpp"
#include "src/career/results.hpp"
#include "src/career/saved_games.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// The remembered person who plays a rated game against a bot, if it is such a game.
const Profile* rated_person(const GameSetup& setup, const Roster& roster) {
  const std::optional<Player> person = only_person(setup);
  if (setup.terms.kind != GameKind::rated || !person) return nullptr;
  return roster.find(setup.players[*person].profile);
}

bool has_the_same_opponent(const GameSetup& first, const GameSetup& second) {
  const Controller& one = first.players[1 - only_person(first).value()];
  const Controller& other = second.players[1 - only_person(second).value()];
  return one.bot == other.bot && one.style == other.style && first.terms == second.terms;
}

/// Its file may be from a backup, or may not have its last shot yet.
bool has_its_result(const Game& game, const Statistics& statistics) {
  return std::ranges::count(statistics.games, identity_of(game), &GameEntry::game) > 0;
}

/// Returns whether the game that was left takes the new one's place.
bool lead_back_to(const Services& services, const StoredName& file, const Game& left,
                  const GameSetup& wanted) {
  if (has_the_same_opponent(left.setup, wanted) && left.cursor != kRoot) {
    open_stored_game(services, file);
    services.go.tell(tr("You had left this game unfinished."));
    return true;
  }
  if (!left.past_first_round()) return false;
  const GameSummary summary = summary_of(left);
  services.go.ask(
      {tr("Finish your rated game first"),
       tr("{players}: {state}, {score}.\n\nIts menu lets you give it up, which is a loss.",
          summary.players, summary.state, summary.score),
       msg("Go to that game"), [&services, file] { open_stored_game(services, file); }});
  return true;
}

}  // namespace

void start_game(const Services& services, const GameSetup& setup) {
  const std::vector<StoredName> files = rated_person(setup, services.roster) != nullptr
                                            ? rated_games_under_way(services.storage)
                                            : std::vector<StoredName>();
  when_each_is_loaded(services, files, [&services, files, setup] {
    const Profile* person = rated_person(setup, services.roster);
    for (const StoredName& file : files) {
      const std::optional<Game> left = contested_game(services.storage, file);
      if (left && person != nullptr && rated_person(left->setup, services.roster) == person &&
          !has_its_result(*left, services.records.statistics(person->id)) &&
          lead_back_to(services, file, *left, setup))
        return;
    }
    services.go.open(game_screen, Game(setup), GameOptions{});
  });
}

}  // namespace crokinole
