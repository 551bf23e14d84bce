#pragma once

#include <optional>

#include "physics/board.hpp"
#include "physics/hand.hpp"
#include "rules/position.hpp"

namespace crokinole {

/// How far from the middle of a seat a disc may start: there it still touches the quadrant line.
inline constexpr Radians kHalfArc = to_radians(48);

/// A start is named by its angle from the seat's middle, positive to the shooter's right.
Vec2 start_at(Seat seat, Radians place);
Radians place_of(Seat seat, Vec2 start);

/// How far a start is in front of the line's middle. It may be up to kLineReach, either way.
inline Millimetres forward_of(Vec2 start) {
  return kOuterLine - glm::length(start);
}

/// The start that far in front of one on the line's middle.
inline Vec2 moved_forward(Vec2 start, Millimetres forward) {
  return start * (1 - forward / kOuterLine);
}

/// The parts of the shooter's arc where a disc fits.
///
/// No disc at rest can be in the way of a start right at the back. So wherever a whole arc is
/// blocked, the members give starts from there.
class FreeArc {
 public:
  explicit FreeArc(const Position& position);

  /// No disc fits on the line's middle. The shooter may then forfeit, and a bot does.
  [[nodiscard]] bool blocked() const { return blocked_ || full_; }
  /// The board holds no more discs, so the shooter must forfeit.
  [[nodiscard]] bool full() const { return full_; }

  [[nodiscard]] Radians nearest(Radians place) const;
  /// The start that lies `share` (0 to 1) of the way through the free parts.
  [[nodiscard]] Vec2 start_by_share(double share) const;
  [[nodiscard]] Vec2 nearest_start(Radians place) const { return free_start(place, 0); }
  /// The free start nearest to `place`, among those that are `forward` of the line's middle.
  [[nodiscard]] Vec2 free_start(Radians place, Millimetres forward) const;
  /// The free start nearest to `start` moved along the line, and as far forward.
  [[nodiscard]] Vec2 shifted(Vec2 start, Millimetres rightwards) const;

 private:
  using Spans = InlineVector<Range, kMaxDiscs + 1>;

  [[nodiscard]] Spans spans_at(Millimetres forward) const;

  Seat seat_;
  /// The discs that may be in the way of some start.
  PerDisc<Vec2> near_;
  Spans spans_;
  bool blocked_ = false;
  bool full_;
};

/// Why the shooter may not start there, or nothing if it may.
std::optional<Message> start_fault(const Position& position, Vec2 start);
std::optional<Message> speed_fault(const Shot& shot);

/// The legal shot that a hand makes of a legal intended one.
Shot executed_shot(const Shot& intended, const Hand& hand, const Slip& slip, const FreeArc& arc);

}  // namespace crokinole
