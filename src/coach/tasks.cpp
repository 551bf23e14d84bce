#include "src/coach/tasks.hpp"

#include <algorithm>
#include <utility>

#include "ai/exposure.hpp"
#include "ai/style.hpp"

namespace crokinole {

namespace {

bool digs_out(const Position& before, const Ruling& ruling) {
  for (DiscIndex disc = 0; disc < before.discs.size(); ++disc) {
    if (before.discs[disc].side != before.side() && ruling.discs[disc].out() &&
        exposure(before.discs, disc, before.seat()) < kLittleLane)
      return true;
  }
  return false;
}

/// For the player's own valid shot.
int done_by_shot(Deed deed, const Position& before, const Ruling& ruling) {
  const bool hit = before.must_hit();
  const bool twenty = ruling.twenties_for(before.side()) > 0;
  const int takeouts = ruling.takeouts_by(before.side());
  switch (deed) {
    case Deed::open_twenty: return int{twenty && !hit};
    case Deed::twenty_off_a_hit: return int{twenty && hit};
    case Deed::takeout: return takeouts;
    case Deed::double_takeout: return int{takeouts >= 2};
    case Deed::hit_and_stay: return int{takeouts > 0 && !ruling.discs.back().out()};
    case Deed::dig_out: return int{digs_out(before, ruling)};
    case Deed::hide: return int{hit && hides_shooter(ruling)};
    default: return 0;
  }
}

/// For a round that has ended at `end`, with a shot by the side that had the `hammer`.
bool done_by_round(Deed deed, const Position& end, Side own, Side hammer, bool fouled) {
  const bool won = lead_of(own, round_points(end), 2) > 0;
  switch (deed) {
    case Deed::round_with_no_foul: return !fouled;
    case Deed::round_with_two_discs_left:
      return std::ranges::count(end.discs, own, &Disc::side) >= 2;
    case Deed::round_with_more_twenties: return lead_of(own, end.twenties, 2) > 0;
    case Deed::round_won_without_the_hammer: return won && hammer != own;
    case Deed::round_won: return won;
    default: return false;
  }
}

}  // namespace

int times_done(Deed deed, const Game& game, Player player) {
  const Side own = lineup_of(game.setup.format.mode).side[player];
  int times = 0;
  bool fouled = false;
  for (const NodeId node : game.tree.line_to(game.cursor)) {
    const Position& before = game.tree.before(node).position;
    const Ruling& ruling = game.tree.turn(node).ruling;
    if (before.player() != player) {
      times += int{deed == Deed::force_a_foul && ruling.reason == Reason::no_contact};
    } else if (ruling.valid()) {
      times += done_by_shot(deed, before, ruling);
    } else {
      fouled = true;
    }
    if (ruling.next.round_over())
      times +=
          int{done_by_round(deed, ruling.next, own, before.side(), std::exchange(fouled, false))};
  }
  return times;
}

Message title_of(const StarTask& task) {
  const int times = task.times;
  if (times == 1 && task.deed == Deed::open_twenty) return msg("Sink a 20 without a hit");
  if (times == 1 && task.deed == Deed::double_takeout)
    return msg("Knock out two discs with one shot");
  if (times == 1 && task.deed == Deed::round_with_no_foul) return msg("Play a round with no foul");
  switch (task.deed) {
    case Deed::open_twenty:
      return msg_n("Sink {count} 20 without a hit", "Sink {count} 20s without a hit", times);
    case Deed::twenty_off_a_hit:
      return msg_n("Sink a 20 off {count} hit", "Sink 20s off {count} hits", times);
    case Deed::takeout: return msg_n("Knock out {count} disc", "Knock out {count} discs", times);
    case Deed::double_takeout:
      return msg_n("Knock out two discs with {count} shot",
                   "Knock out two discs at once, {count} times", times);
    case Deed::hit_and_stay:
      return msg_n("Knock out {count} disc and keep your own",
                   "Knock out {count} discs and keep your own", times);
    case Deed::dig_out:
      return msg_n("Knock out {count} hidden disc", "Knock out {count} hidden discs", times);
    case Deed::hide:
      return msg_n("Hit and hide behind the pegs {count} time",
                   "Hit and hide behind the pegs {count} times", times);
    case Deed::force_a_foul:
      return msg_n("Make it miss your disc {count} time", "Make it miss your discs {count} times",
                   times);
    case Deed::round_with_no_foul:
      return msg_n("Play {count} round with no foul", "Play {count} rounds with no foul", times);
    case Deed::round_with_two_discs_left:
      return msg_n("End {count} round with two discs on the board",
                   "End {count} rounds with two discs on the board", times);
    case Deed::round_with_more_twenties:
      return msg_n("Sink the most 20s in {count} round", "Sink the most 20s in {count} rounds",
                   times);
    case Deed::round_won_without_the_hammer:
      return msg_n("Win {count} round without the last shot",
                   "Win {count} rounds without the last shot", times);
    case Deed::round_won: break;
  }
  return msg_n("Win {count} round", "Win {count} rounds", times);
}

}  // namespace crokinole
