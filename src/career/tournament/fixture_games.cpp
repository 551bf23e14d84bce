#include "src/career/tournament/fixture_games.hpp"

#include "game/record.hpp"
#include "game/session.hpp"
#include "physics/boards.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

namespace {

Controller seat_of(const Entrant& person, const Roster& roster, const Settings& settings) {
  const Profile* found = roster.find(person.profile);
  const Profile profile = found != nullptr ? *found : Profile{.id = person.profile};
  Controller who = controller_of(profile, settings);
  if (!person.first_seat) return who;
  who.technique = person.first_seat->technique;
  const Release release = who.technique.release;
  // That only suits a flick to the device, which may be another by now.
  if (traits_of(release).stroked) who.technique.flick.strength = profile.flick_strength;
  who.hand = traits_of(release).own_error ? measured_hand(who.technique, profile.recent)
                                          : person.first_seat->hand;
  return who;
}

}  // namespace

GameSetup fixture_setup(const Tournament& tournament, std::size_t fixture, const Roster& roster,
                        const Settings& settings) {
  const Fixture game = tournament.fixtures().at(fixture);
  GameSetup setup{.format = format_of(game.heat),
                  .material = material_of(tournament.cup ? board_at(*tournament.cup) : kUsualBoard),
                  .seed = tournament.seed_of(fixture),
                  .terms = {.kind = GameKind::tournament, .venue = tournament.cup}};
  for (const Player player : {0U, 1U}) {
    const Entrant& entrant = tournament.entrants[game.entrants[player]];
    setup.players[player] =
        entrant.is_person() ? seat_of(entrant, roster, settings) : bot_controller(bot_in(entrant));
    setup.players[player].name = seated_name(entrant);
  }
  return setup;
}

FixtureResult BotGameRequest::run(const std::stop_token& stop) const {
  Session session(read_record(record));
  const Game& game = session.game();
  while (!game.match().standing.over && !stop.stop_requested()) {
    const Bot bot = bot_of(game.shooter());
    session.apply(shoot_or_forfeit(
        decide(bot, situation_at(game, game.cursor), session.seed_for(Purpose::bot), stop).shot()));
  }
  return result_of_game(game);
}

}  // namespace crokinole
