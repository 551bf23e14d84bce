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
using FinePlaces = PerDisc<FinePlace>;

/// How open a disc's lanes are, from 0 for a hidden disc to kWideOpen. A lane that allows only a
/// thin hit counts in part.
using Openness = std::int16_t;
inline constexpr Openness kWideOpen = 9216;

/// The lanes from the south arc to one place, as the pegs leave them. They hold for as long as a
/// disc lies there, whatever the others do.
class Lanes {
 public:
  Lanes() = default;
  explicit Lanes(FinePlace target);

  /// With those of `discs` that are among the `blockers` in the way too.
  [[nodiscard]] Lanes past(const FinePlaces& discs, DiscSet blockers) const;
  [[nodiscard]] Openness openness() const;

  /// Asks for `lanes->past(*discs, blockers).openness()`.
  struct Question {
    const Lanes* lanes;
    const FinePlaces* discs;
    DiscSet blockers;
  };
  /// The processor overlaps the work on several, so it is quicker to ask them together.
  static PerDisc<Openness> answer(const PerDisc<Question>& questions);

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
  [[nodiscard]] const Numbers& numbers() const { return numbers_; }

 private:
  Numbers numbers_;
};

/// The openness of a disc in a position, from any seat, as a share.
float exposure(const Discs& discs, DiscIndex target, Seat seat);

}  // namespace crokinole
