#pragma once

#include "game/swing.hpp"
#include "src/play/phases/phase.hpp"

namespace crokinole {

/// A timed shot from the moment that it is held. What its gauge last showed is what leaves.
class HeldShot {
 public:
  HeldShot(const Sway& sway, Seed seed) : sway_(sway), swing_(sway, seed) {}

  /// Moves on to the next frame, with a tick if the dot is about to pass the middle.
  void advance(const PhaseTick& tick, const DiscSprites& discs, const Shot& aim);
  [[nodiscard]] mark::SwayGauge gauge(const Shot& aim) const;
  /// Whether the gauge has shown for long enough that a person could have read it.
  [[nodiscard]] bool seen() const { return held_ >= kQuickestReaction; }
  [[nodiscard]] Shot let_go(const Shot& aim) const {
    return swung_shot(aim, sway_, swing_.at(held_));
  }

 private:
  static constexpr Seconds kQuickestReaction = 0.2;

  Sway sway_;
  Swing swing_;
  Seconds held_ = 0;
  /// The passing of the middle that was last sounded.
  Seconds ticked_ = 0;
  std::optional<Vec2> place_;
  Millimetres radius_ = 0;
};

}  // namespace crokinole
