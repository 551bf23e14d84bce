#pragma once

#include "game/swing.hpp"
#include "src/play/phases/phase.hpp"

namespace crokinole {

/// A timed shot from the moment that it is held. What its gauge last showed is what leaves.
class HeldShot {
 public:
  /// What holds it, and so what lets it go.
  struct Holder {
    enum class Kind : std::uint8_t { pull, key, button };
    Kind kind = Kind::pull;
    Action key = Action::shoot;
    std::optional<std::size_t> pad;
    bool operator==(const Holder&) const = default;
  };

  HeldShot(const Holder& holder, const Sway& sway, Seed seed)
      : holder_(holder), sway_(sway), swing_(sway, seed) {}

  [[nodiscard]] const Holder& holder() const { return holder_; }

  /// Moves on to the next frame, with a tick if the dot is about to pass the middle.
  void advance(const PhaseTick& tick, const DiscSprites& discs, const Shot& aim);
  [[nodiscard]] mark::SwayGauge gauge(const Shot& aim) const;
  /// What leaves. Nothing for a tap on the screen's button: people do that from habit, and it must
  /// not cost them a disc.
  [[nodiscard]] std::optional<Shot> let_go(const Shot& aim) const;

 private:
  Holder holder_;
  Sway sway_;
  Swing swing_;
  Seconds held_ = 0;
  /// The passing of the middle that was last sounded.
  Seconds ticked_ = 0;
  std::optional<Vec2> place_;
  Millimetres radius_ = 0;
};

}  // namespace crokinole
