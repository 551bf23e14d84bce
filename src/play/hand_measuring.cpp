#include "src/play/hand_measuring.hpp"

#include "src/career/seating/seating.hpp"
#include "src/coach/measured_hand.hpp"

namespace crokinole {

namespace {

/// Notes the turn at a game's cursor in its player's profile.
void note_last_turn(Roster& roster, const Game& game) {
  const Position& before = game.tree.before(game.cursor).position;
  const Turn& turn = game.tree.turn(game.cursor);
  const Controller& who = game.setup.players[before.player()];
  // A 2.0 server drops a shot's timing, which would leave it looking like one from the gauge.
  if (who.tuned || (turn.technique.traits().sways && !turn.timing)) return;
  roster.change(who.profile,
                [before, turn](Profile& profile) { note_shot(profile.recent, before, turn); });
}

Hand hand_with_shot(const Roster& roster, const Game& game, const command::Shoot& shoot) {
  const Position& position = game.match().position;
  const Controller& who = game.setup.players[position.player()];
  const OwnRelease& own = shoot.own.value();
  // A miss is in the release, so any ruling but a forfeit will do.
  Turn turn{.intended = shoot.intended,
            .executed = own.executed,
            .material = game.setup.material,
            .ruling = {Reason::middle},
            .technique = who.technique,
            .timing = own.timing};
  turn.technique.release = own.how;
  RecentShots recent = recent_shots_of(roster, game, position.player());
  // A profile keeps no tuned shots, but a guest is measured from the whole game.
  if (!who.tuned || roster.find(who.profile) == nullptr) note_shot(recent, position, turn);
  return measured_hand(turn.technique, recent);
}

}  // namespace

void note_misses(GameLink& link, Roster& roster) {
  link.add_listener([&link, &roster](const Event& event, const Game& game) {
    const auto* played = std::get_if<event::TurnPlayed>(&event);
    if (played != nullptr && !played->turn.by_bot && played->turn.technique.traits().own_error &&
        link.aims_here(game.tree.before(game.cursor).position.player()))
      note_last_turn(roster, game);
  });
}

void measure_hands(GameLink& link, Roster& roster) {
  note_misses(link, roster);
  link.set_hand_measure([&roster](const Game& game, const command::Shoot& shoot) {
    return hand_with_shot(roster, game, shoot);
  });
}

}  // namespace crokinole
