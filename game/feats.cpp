#include "game/feats.hpp"

#include <algorithm>

namespace crokinole {

namespace {

/// A disc that overhangs the hole this far invites a knock.
bool hangs(Vec2 at) {
  return length_squared(at) < square(kHoleRadius + kDiscRadius / 2);
}

void add_hit_feats(const Position& before, const Ruling& ruling, const Trace& trace,
                   const TraceEvent& hit, Feats& feats) {
  constexpr Radians kStraightOn = to_radians(35);
  constexpr Millimetres kSticks = 2 * kDiscDiameter;
  const DiscIndex shooter = before.discs.size();
  const RuledDisc& rest = ruling.discs.back();

  feats.set(Feat::combination,
            ruling.reason == Reason::contact && before.discs[hit.other].side == before.side());
  feats.set(Feat::carom, std::ranges::any_of(trace.events, [&](const TraceEvent& event) {
              return event.kind == EventKind::peg_hit && event.time < hit.time;
            }));
  feats.set(Feat::stick, feats.has(Feat::takeout) && rest.fate == Fate::board &&
                             glm::distance(rest.at, hit.at) < kSticks);
  if (rest.fate != Fate::twenty) return;
  const Radians turn =
      wrapped(angle_of(rest.at - hit.at) - angle_of(trace.state_at(shooter, 0).velocity));
  feats.set(std::abs(turn) < kStraightOn ? Feat::follow_through_twenty : Feat::ricochet_twenty);
}

}  // namespace

Feats feats_of(const Position& before, const Ruling& ruling, const Trace& trace) {
  Feats feats;
  if (!ruling.valid()) return feats;
  const int takeouts = ruling.takeouts_by(before.side());
  feats.set(Feat::valid);
  feats.set(Feat::twenty, ruling.twenties_for(before.side()) > 0);
  feats.set(Feat::takeout, takeouts >= 1);
  feats.set(Feat::double_takeout, takeouts >= 2);
  feats.set(Feat::triple_takeout, takeouts >= 3);
  feats.set(Feat::hanger_left,
            ruling.discs.back().fate == Fate::board && hangs(ruling.discs.back().at));
  for (DiscIndex disc = 0; disc < before.discs.size(); ++disc) {
    const bool own = before.discs[disc].side == before.side();
    if (own && hangs(before.discs[disc].at) && ruling.discs[disc].fate == Fate::twenty)
      feats.set(Feat::hanger_sunk);
  }
  // The first hit between discs is the shooter's.
  const auto hit = std::ranges::find(trace.events, EventKind::disc_hit, &TraceEvent::kind);
  if (hit != trace.events.end() && hit->other < before.discs.size())
    add_hit_feats(before, ruling, trace, *hit, feats);
  return feats;
}

std::optional<Message> shot_title(const Feats& feats) {
  std::optional<Message> twenty;
  if (feats.has(Feat::twenty)) twenty = msg("Twenty");
  if (feats.has(Feat::ricochet_twenty)) twenty = msg("Ricochet 20");
  if (feats.has(Feat::follow_through_twenty)) twenty = msg("Follow-through 20");
  if (feats.has(Feat::hanger_sunk)) twenty = msg("Hanger sunk");

  if (feats.has(Feat::triple_takeout))
    return twenty ? msg("Triple and a 20") : msg("Triple takeout");
  if (feats.has(Feat::double_takeout))
    return twenty ? msg("Double and a 20") : msg("Double takeout");
  if (twenty) return twenty;
  if (feats.has(Feat::takeout)) {
    if (feats.has(Feat::combination)) return msg("Combination takeout");
    if (feats.has(Feat::carom)) return msg("Takeout off a peg");
    return feats.has(Feat::stick) ? msg("Hit and stick") : msg("Takeout");
  }
  if (feats.has(Feat::hanger_left)) return msg("Hanger");
  return std::nullopt;
}

}  // namespace crokinole
