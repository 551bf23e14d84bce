#pragma once

#include <optional>
#include <string>

#include "physics/board.hpp"
#include "physics/hand.hpp"
#include "rules/position.hpp"

namespace crokinole {

/// How far from the middle of a seat a disc may start: there it still touches the quadrant line.
inline constexpr Radians kHalfArc = to_radians(48);

/// A start is named by its angle from the seat's middle, positive to the shooter's right.
Vec2 start_at(Seat seat, Radians place);
Radians place_of(Seat seat, Vec2 start);

/// The parts of the shooter's arc where a disc fits.
class FreeArc {
 public:
  explicit FreeArc(const Position& position);

  /// If so, the shooter's disc is forfeited, and the other members must not be called.
  [[nodiscard]] bool blocked() const { return spans_.empty(); }
  [[nodiscard]] Radians nearest(Radians place) const;
  /// The start that lies `share` (0 to 1) of the way through the free parts.
  [[nodiscard]] Vec2 start_by_share(double share) const;
  [[nodiscard]] Vec2 nearest_start(Radians place) const { return start_at(seat_, nearest(place)); }
  /// The free start nearest to `start` moved along the line.
  [[nodiscard]] Vec2 shifted(Vec2 start, Millimetres rightwards) const;

 private:
  void remove(Range taken);

  Seat seat_;
  InlineVector<Range, kMaxDiscs + 1> spans_;
};

/// Why the shooter may not start there, or nothing if it may.
std::optional<std::string> start_fault(const Position& position, Vec2 start);
std::optional<std::string> speed_fault(const Shot& shot);

/// The legal shot that a hand makes of a legal intended one.
Shot executed_shot(const Shot& intended, const Hand& hand, const Slip& slip, const FreeArc& arc);

}  // namespace crokinole
