#include "rules/referee.hpp"

#include <algorithm>

namespace crokinole {

namespace {

Reason reason_for(const Position& position, const Outcome& outcome) {
  if (position.must_hit()) {
    // All motion starts with the shooter, so the first opposing disc to move was hit by an own one.
    const Side own = position.side();
    for (DiscIndex disc = 0; disc < position.discs.size(); ++disc) {
      if (outcome[disc].in_play && position.discs[disc].side != own) return Reason::contact;
    }
    return Reason::no_contact;
  }
  const auto reached = [](const DiscOutcome& disc) {
    return disc.in_play && !disc.hit_on_line && in_the_middle(disc.at);
  };
  const bool valid = !position.play_to_middle || std::ranges::any_of(outcome, reached);
  return valid ? Reason::middle : Reason::short_of_middle;
}

Fate fate_of(const DiscOutcome& disc, bool valid) {
  if (!disc.in_play) return Fate::board;
  if (!valid) return Fate::foul;
  if (disc.ending == Ending::ditch) return Fate::ditch;
  if (disc.hit_on_line) return Fate::line;
  if (disc.ending == Ending::hole) return Fate::twenty;
  return inside_line(disc.at, kOuterLine) ? Fate::board : Fate::line;
}

}  // namespace

Points RuledDisc::points() const {
  if (fate == Fate::twenty) return kTwenty;
  return fate == Fate::board ? zone_points(at) : 0;
}

int Ruling::twenties_for(Side side) const {
  return static_cast<int>(std::ranges::count_if(discs, [side](const RuledDisc& disc) {
    return disc.side == side && disc.fate == Fate::twenty;
  }));
}

int Ruling::takeouts_by(Side side) const {
  return static_cast<int>(std::ranges::count_if(discs, [side](const RuledDisc& disc) {
    return disc.side != side && (disc.fate == Fate::ditch || disc.fate == Fate::line);
  }));
}

void set_next_position(const Position& position, Ruling& ruling) {
  Position& next = ruling.next;
  next.mode = position.mode;
  next.turn = position.turn;
  next.twenties = position.twenties;
  next.left = position.left;
  next.play_to_middle = position.play_to_middle;
  next.discs.clear();
  for (const RuledDisc& disc : ruling.discs) {
    if (disc.fate == Fate::board) next.discs.push_back({disc.at, disc.side});
    if (disc.fate == Fate::twenty) ++next.twenties[disc.side];
  }
  pass_turn(next);
}

Ruling rule(const Position& position, const Outcome& outcome) {
  Ruling ruling;
  ruling.reason = reason_for(position, outcome);
  const bool valid = ruling.valid();
  const auto add = [&](const DiscOutcome& disc, Side side) {
    RuledDisc& ruled = ruling.discs.grow();
    ruled.at = disc.at;
    ruled.side = side;
    ruled.fate = fate_of(disc, valid);
  };
  for (DiscIndex disc = 0; disc < position.discs.size(); ++disc)
    add(outcome[disc], position.discs[disc].side);
  if (outcome.size() > position.discs.size()) add(outcome.back(), position.side());
  set_next_position(position, ruling);
  return ruling;
}

Ruling rule_forfeit(const Position& position) {
  Ruling ruling;
  for (const Disc& disc : position.discs) ruling.discs.push_back({disc.at, disc.side, Fate::board});
  set_next_position(position, ruling);
  return ruling;
}

}  // namespace crokinole
