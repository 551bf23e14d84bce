#pragma once

#include <array>
#include <cstdint>

#include "rules/position.hpp"

namespace crokinole {

// How much of an arc has a lane to a disc, past the pegs and the other discs. It is worked out in
// whole numbers, for all the arc's starts at once.

/// One bit for each disc.
using DiscSet = std::uint64_t;

/// A place as a seat sees it: turned so that the seat is in the south.
inline glm::vec2 seen_from(Seat seat, Vec2 at) {
  const Vec2 back = seat_direction(seat);
  return {cross(back, at), -glm::dot(back, at)};
}

/// Such a place, in steps so short that the board's width just fits.
struct FinePlace {
  static constexpr float kStepsPerMillimetre = 32;

  FinePlace() = default;
  explicit constexpr FinePlace(glm::vec2 at)
      : x(static_cast<std::int16_t>(at.x * kStepsPerMillimetre)),
        y(static_cast<std::int16_t>(at.y * kStepsPerMillimetre)) {}

  std::int16_t x;
  std::int16_t y;
};
using FinePlaces = std::array<FinePlace, kMaxDiscs>;

/// The lanes from the south arc to one place, as the pegs leave them. They hold for as long as a
/// disc lies there, whatever the others do.
class Lanes {
 public:
  explicit Lanes(FinePlace target);

  /// From 0 for a hidden disc to 1 for one in the open, with those of `discs` that are among the
  /// `blockers`. A lane that allows only a thin hit counts in part.
  [[nodiscard]] float exposure(const FinePlaces& discs, DiscSet blockers) const;

  /// Some are spare, so that they fill a vector.
  using PerStart = std::array<std::int16_t, 16>;
  struct Numbers {
    /// Unit vectors from the target back to each start, in 32768ths.
    alignas(sizeof(PerStart)) PerStart x;
    PerStart y;
    /// How far each lane is from being shut.
    PerStart room;
    FinePlace target;
  };

 private:
  Numbers numbers_;
};

/// That of a disc in a position, from any seat.
float exposure(const Discs& discs, DiscIndex target, Seat seat);

}  // namespace crokinole
