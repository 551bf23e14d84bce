#include "src/app/table/table_cards.hpp"

#include "ai/sampler.hpp"
#include "src/ui/player_cards.hpp"
#include "src/ui/shot_cards.hpp"

namespace crokinole {

void draw_scores(Context& context, Play& play, Rect column) {
  const GameSetup& setup = play.game().setup;
  const Match& match = play.shown;
  const Side own = match.position.lineup().side[only_person(setup).value_or(0)];
  play.homes = draw_player_cards(context, column, setup, match, own, play.shooter(),
                                 play.phase() == Phase::Kind::watching);
  draw_seat_names(context, play.view, setup, play.shooter());
}

void draw_power(Context& context, const Play& play, Rect& column) {
  PowerReading reading{.open_twenty = twenty_weight(kOuterLine, play.game().setup.material)};
  if (play.aiming) {
    reading.speed = play.aiming->powered ? play.aiming->shot.speed() : 0;
    if (const std::optional<Shot>& last = play.last_shots[play.shown.position.player()])
      reading.last = last->speed();
  }
  draw_power_card(context.canvas, column, reading);
}

void draw_coaching(Context& context, Play& play, Rect& column) {
  if (!play.aiming || play.phase() != Phase::Kind::aiming) return;
  if (!play.advice.empty()) {
    if (draw_advice_card(context, column, play.advice, play.chosen_advice)) play_hint(play);
  } else if (context.settings.live_odds) {
    draw_odds_card(context.canvas, column, spread_of(play.situation(), play.aiming->shot).odds);
  }
}

bool play_hint(Play& play) {
  if (play.advice.empty()) return false;
  play.offered = play.advice[play.chosen_advice].appraisal.shot;
  play.play_offered = true;
  return true;
}

}  // namespace crokinole
