#include "src/play/phases/phase.hpp"

#include "rules/placement.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

/// A player elsewhere places and aims. News of it comes ten times a second, and is smoothed.
class Following final : public Phase {
 public:
  Following(const Game& game, const std::optional<Shot>& aim)
      : Phase(Kind::waiting, game.match()),
        discs_(sprites_at(game.tree, game.cursor)),
        aim_(aim),
        shot_(aim.value()) {}

  bool update(const PhaseTick& tick) override {
    constexpr Seconds kLag = 0.07;
    if (!aim_) return false;
    const double share = tick.settings.reduced_motion ? 1 : 1 - std::exp(-tick.elapsed / kLag);
    const Seat seat = shown_.position.seat();
    const Radians turn = wrapped(angle_of(aim_->velocity) - angle_of(shot_.velocity));
    const Radians place =
        std::lerp(place_of(seat, shot_.start), place_of(seat, aim_->start), share);
    shot_ = {moved_forward(start_at(seat, place),
                           std::lerp(forward_of(shot_.start), forward_of(aim_->start), share)),
             direction_at(angle_of(shot_.velocity) + share * turn) *
                 std::lerp(shot_.speed(), aim_->speed(), share)};
    return false;
  }

  [[nodiscard]] bool gliding() const override {
    return aim_ &&
           glm::distance(aim_->start, shot_.start) + glm::distance(aim_->velocity, shot_.velocity) >
               0.5;
  }

  void describe(const SceneContext& context, BoardScene& scene) const override {
    const Position& position = shown_.position;
    mark_arc(scene.under_discs, position);
    // On its way, it may pass through a disc.
    if (!start_fault(position, shot_.start))
      mark_aim(scene.under_discs, position, shot_, context.setup.players[position.player()].hand,
               context.setup.material, AimHelp::first_contact);
    scene.discs = discs_;
    scene.discs.push_back({shot_.start, position.side()});
  }

 private:
  DiscSprites discs_;
  const std::optional<Shot>& aim_;
  Shot shot_;
};

}  // namespace

PhasePtr following_phase(const Game& game, const std::optional<Shot>& aim) {
  return std::make_unique<Following>(game, aim);
}

}  // namespace crokinole
