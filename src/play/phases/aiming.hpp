#pragma once

#include "src/play/aiming/flick_stroke.hpp"
#include "src/play/aiming/held_shot.hpp"
#include "src/play/aiming/pointer_aiming.hpp"

namespace crokinole {

/// A person lines up a shot, and makes it. It is done when they shoot.
class Aiming final : public Phase {
 public:
  /// It starts from the place and the weight of the player's `last` shot.
  Aiming(const Game& game, const std::optional<Shot>& last);

  bool update(const PhaseTick& tick) override;
  void describe(const SceneContext& context, BoardScene& scene) const override;

  /// Takes up a shot that was chosen for the player, and keeps the mouse from moving it.
  void line_up(const Shot& shot);
  /// Ends a gesture, a held shot or a locked aim. False if there was none.
  bool cancel();
  void start_again() { aim_ = first_aim_; }

  using Holder = HeldShot::Holder;
  /// Holds the shot as it is lined up. With dice, that shoots it.
  void hold(const Holder& holder);
  void let_go(const Holder& holder);
  [[nodiscard]] bool held_by(Holder::Kind kind) const {
    return held_ && held_->holder().kind == kind;
  }
  [[nodiscard]] bool holding() const { return held_.has_value(); }
  /// Whether a shot is being placed, pulled, stroked or held.
  [[nodiscard]] bool under_way() const { return holding() || !pointer_.idle(); }
  /// Whether time is passing for it.
  [[nodiscard]] bool busy() const { return holding() || made_ || pointer_.needs_frames(); }

  [[nodiscard]] const Shot& shot() const { return aim_.shot(); }
  /// Once it is done.
  [[nodiscard]] const std::optional<command::Shoot>& made() const { return made_; }
  /// Not while a pull is too short to shoot.
  [[nodiscard]] bool powered() const { return pointer_.power().value_or(1) > 0; }
  [[nodiscard]] const PointerAiming& pointer() const { return pointer_; }

 private:
  [[nodiscard]] const Controller& who() const {
    return game_.setup.players[shown_.position.player()];
  }
  void follow_pointer(const PhaseTick& tick);
  [[nodiscard]] Chosen chosen() const;
  void pointer_shoots();
  void follow_buttons(const PhaseTick& tick);

  /// The presenter's, which outlives its phases.
  const Game& game_;
  Aim first_aim_;
  Aim aim_;
  std::optional<Shot> lined_up_;
  PointerAiming pointer_;
  /// At the last update.
  Camera camera_;
  DiscSprites discs_;
  /// With a gamepad each, the nth person has the nth pad.
  std::size_t own_pad_;
  Random holds_;
  std::optional<HeldShot> held_;
  std::optional<command::Shoot> made_;
};

}  // namespace crokinole
