#pragma once

#include "src/controls/pointer_aiming.hpp"
#include "src/table/phase.hpp"

namespace crokinole {

/// A person lines up a shot. It is done when they shoot.
class Aiming final : public Phase {
 public:
  /// It starts from the place and the weight of the player's `last` shot.
  Aiming(const Game& game, const std::optional<Shot>& last);

  bool update(const PhaseTick& tick) override;
  void describe(const Staging& staging, BoardScene& scene) const override;

  /// Takes up a shot that was chosen for the player, and keeps the mouse from moving it.
  void line_up(const Shot& shot);
  /// Ends a pull or a hold. False if there was none.
  bool cancel() { return pointer_.cancel(aim_); }
  void start_again() { aim_ = first_aim_; }

  [[nodiscard]] const Shot& shot() const { return aim_.shot(); }
  /// Not while a pull is too short to shoot.
  [[nodiscard]] bool powered() const { return !pulling() || pointer_.power() > 0; }
  [[nodiscard]] const PointerAiming& pointer() const { return pointer_; }

 private:
  [[nodiscard]] bool pulling() const {
    return pointer_.gesture() == PointerAiming::Gesture::pulling;
  }

  Aim first_aim_;
  Aim aim_;
  PointerAiming pointer_;
  DiscSprites discs_;
  /// With a gamepad each, the nth person has the nth pad.
  std::size_t own_pad_;
};

}  // namespace crokinole
