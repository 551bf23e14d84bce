#include "physics/hole.hpp"

#include <algorithm>
#include <array>

namespace crokinole {

namespace {

HoleCrossing cross_simple_hole(Vec2 at, Vec2 heading, MmPerSecond speed) {
  /// The fastest that a disc can cross the very middle and still drop.
  constexpr MmPerSecond kDropSpeed = 900;
  /// The turn of a disc that only just fails to drop at the very rim.
  constexpr Radians kLipTurn = 1.2;

  // From -1 to 1, and positive when the hole's centre is on the disc's left.
  const double offset = cross(at, heading) / drop_radius(HoleRule::simple);
  const MmPerSecond limit = kDropSpeed * std::max(0.0, 1 - square(offset));
  if (speed <= limit) return {.drops = true};

  const double grip = limit / speed;
  return {.heading = rotated(heading, kLipTurn * offset * grip),
          .speed = speed * (1 - square(grip) / 2)};
}

/// What the lip does to a disc whose path passes `offset` from the centre.
struct Lip {
  Millimetres offset;
  MmPerSecond drops_below;
  /// Towards the centre, at that speed. It falls with the square of the speed.
  Degrees turn;
  /// A disc at speed v loses the share (stops_at / v) ^ power of it.
  MmPerSecond stops_at;
  double power;

  [[nodiscard]] double share_kept(MmPerSecond speed) const {
    constexpr double kLeastKept = 0.17;
    return std::max(kLeastKept, 1 - std::pow(stops_at / speed, power));
  }
};

/// Each row is fitted to a 3D model's crossings at that offset, in tests/fixtures/hole-3d.csv.
constexpr std::array<Lip, 8> kLips{{{0, 810, 0, 853, 1.2},
                                    {2, 740, 41, 811, 1.6},
                                    {4, 560, 29, 675, 2.1},
                                    {6, 460, 15, 601, 2.6},
                                    {8, 360, 11, 489, 2.8},
                                    {10, 340, -2, 354, 2.8},
                                    {12, 160, -13, 203, 3.9},
                                    {drop_radius(HoleRule::lipped), 0, -13, 0, 3.9}}};

Lip lip_at(Millimetres offset) {
  const auto outer =
      std::ranges::upper_bound(kLips.begin() + 1, kLips.end() - 1, offset, {}, &Lip::offset);
  const Lip& inner = *std::prev(outer);
  const double share = std::min(1.0, (offset - inner.offset) / (outer->offset - inner.offset));
  const auto mixed = [&](double Lip::* figure) {
    return inner.*figure + share * ((*outer).*figure - inner.*figure);
  };
  return {offset, mixed(&Lip::drops_below), mixed(&Lip::turn), mixed(&Lip::stops_at),
          mixed(&Lip::power)};
}

HoleCrossing cross_lipped_hole(Vec2 at, Vec2 heading, MmPerSecond speed,
                               MmPerSecondSquared slowing) {
  // Positive when the hole's centre is on the disc's left.
  const Millimetres offset = cross(at, heading);
  const Lip lip = lip_at(std::abs(offset));
  if (speed <= lip.drops_below) return {.drops = true};

  const Radians turn = to_radians(lip.turn) * square(lip.drops_below / speed);
  const Vec2 turned = rotated(heading, offset < 0 ? -turn : turn);
  // The share is what it keeps at the far lip, so it gets back what sliding there will take.
  const Millimetres to_far_lip =
      std::sqrt(std::max(0.0, square(drop_radius(HoleRule::lipped)) - square(cross(at, turned)))) -
      glm::dot(at, turned);
  return {
      .heading = turned,
      .speed = std::min(speed, speed_to_reach(to_far_lip, slowing, speed * lip.share_kept(speed)))};
}

}  // namespace

HoleCrossing cross_hole(Vec2 at, Vec2 heading, MmPerSecond speed, const Material& material) {
  return material.hole == HoleRule::lipped
             ? cross_lipped_hole(at, heading, speed, material.deceleration())
             : cross_simple_hole(at, heading, speed);
}

Hop hop_of(Millimetres offset, MmPerSecond speed) {
  /// In the model, this share of the energy that the lip takes goes into the hop.
  constexpr double kUpwards = 0.27;
  /// The model's hard shots fly higher, but here no disc can pass over another.
  constexpr Millimetres kHighest = 8;
  if (speed <= 0) return {};
  const double lost = square(speed) * (1 - square(lip_at(offset).share_kept(speed)));
  const Millimetres height = std::min(kHighest, kUpwards * lost / (2 * kGravity));
  return {height, 2 * std::sqrt(2 * height / kGravity)};
}

}  // namespace crokinole
