#include "ai/cast.hpp"
#include "ai/bot.hpp"
#include "ai/sampler.hpp"
#include "physics/slide.hpp"

namespace crokinole {

namespace {

// The networks are fitted to skills measured with these numbers. Changing one needs a new fit.

/// The speed of a firm takeout.
constexpr MmPerSecond kHardShot = 2500;

/// The error in direction, with that of the start as it looks from the hole.
Degrees spread_at(const Hand& hand, MmPerSecond speed) {
  return std::hypot(hand.angle_at(speed), to_degrees(hand.place / kOuterLine));
}

/// From -1 for no error, through 0 for a `usual` one, towards 1.
double against(double error, double usual) {
  return (error - usual) / (error + usual);
}

/// The chance that an error with this standard deviation is within `limit`.
Probability within(double limit, double deviation) {
  return deviation > 0 ? std::erf(limit / (deviation * std::numbers::sqrt2)) : 1;
}

/// Whether the lane from a player's spot passes just clear of a peg, which turns wide shots back.
bool plays_past_peg(const Choosing& choosing) {
  // From the middle of the gap between two pegs. Any further, and the peg is in the way.
  constexpr Degrees kFrom = 5;
  constexpr Degrees kTo = 8;
  constexpr Degrees kBetweenPegs = 45;
  const Degrees off = std::abs(std::remainder(to_degrees(choosing.spot.value_or(0)), kBetweenPegs));
  return off >= kFrom && off < kTo;
}

Skill skill_of(const Hand& hand, const Choosing& choosing, const Material& table) {
  const Probability rate = rough_twenty_rate(hand, table);
  const std::array<double, Skill::kMeasures> measures{
      3 * (rate - 0.6), 4 * square(rate - 0.6),
      against(spread_at(hand, twenty_weight(kOuterLine, table)), 1.6),
      against(spread_at(hand, kHardShot), 3), against(hand.speed, 0.086),
      std::min(1.0, std::abs(hand.angle_bias) / 4), std::min(1.0, std::abs(hand.speed_bias) / 0.3),
      choosing.outlook == Outlook::points ? 1.0 : 0.0,
      // Each doubling of the budget gains less than the last.
      std::min(1.5, std::sqrt(1500.0 / std::max(1, choosing.simulations))) - 0.6,
      std::min(1.5, choosing.looseness / 4),
      // The peg helps only with a shot that would miss.
      plays_past_peg(choosing) ? std::min(1.0, 3 * (1 - rate)) : 0};
  Skill skill;
  std::ranges::transform(measures, skill.measures.begin(),
                         [](double measure) { return static_cast<float>(measure); });
  return skill;
}

}  // namespace

Probability rough_twenty_rate(const Hand& hand, const Material& table) {
  // The shots that drop are taken to fill a box: so wide, and from just arriving to this fast.
  const bool lipped = table.hole == HoleRule::lipped;
  const Millimetres half_width = lipped ? 9.2 : 9.512;
  const MmPerSecond fastest = lipped ? 560 : 648;
  const MmPerSecondSquared slowing = table.deceleration();
  const double half_weight = std::log(speed_to_reach(kOuterLine, slowing, fastest) /
                                      speed_to_reach(kOuterLine - half_width, slowing)) /
                             2;
  const Probability line = within(to_degrees(half_width / kOuterLine),
                                  spread_at(hand, twenty_weight(kOuterLine, table)));
  const Probability weight = within(half_weight, hand.speed);
  // Where both err together, a shot need only pass the harder test.
  return std::lerp(line * weight, std::min(line, weight), square(hand.link));
}

Choosing choosing_in(const Situation& situation, Player player) {
  const std::optional<Choosing>& known = situation.choosing[player];
  return known ? *known : choosing_of(level_like(situation.hands[player]));
}

Cast cast_of(const Situation& situation) {
  Cast cast{.table = situation.material};
  for (Player player = 0; player < situation.position.lineup().players; ++player) {
    cast.skills[player] =
        skill_of(situation.hands[player], choosing_in(situation, player), cast.table);
  }
  return cast;
}

}  // namespace crokinole
