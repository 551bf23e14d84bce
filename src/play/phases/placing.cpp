#include "src/play/phases/phase.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/easing.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

constexpr Seconds kSlidingTime = 0.2;
constexpr Seconds kShowingTime = 0.25;

/// A bot, or a player elsewhere, slides a disc into place and shows its line.
class Placing final : public Phase {
 public:
  explicit Placing(const Game& game)
      : Phase(Kind::placing, game.tree.before(game.cursor)),
        turn_(game.tree.turn(game.cursor)),
        discs_(sprites_at(game.tree, game.tree.parent(game.cursor))) {}

  bool update(const PhaseTick& tick) override {
    time_ += tick.advance * tick.settings.pace;
    return tick.skip || time_ >= kSlidingTime + kShowingTime;
  }

  void describe(const SceneContext& context, BoardScene& scene) const override {
    const Position& position = shown_.position;
    const double way =
        context.settings.reduced_motion ? 1 : eased(progress(time_, 0, kSlidingTime));
    mark_arc(scene.under_discs, position);
    if (way == 1)
      mark_aim(scene.under_discs, position, turn_.intended, turn_.hand, turn_.material,
               AimHelp::first_contact);
    const Radians place = std::lerp(FreeArc(position).nearest(0),
                                    place_of(position.seat(), turn_.intended.start), way);
    scene.discs = discs_;
    scene.discs.push_back({.at = moved_forward(start_at(position.seat(), place),
                                               way * forward_of(turn_.intended.start)),
                           .side = position.side(),
                           .height = kCarriedHeight * std::sin(kPi * way)});
  }

 private:
  Turn turn_;
  DiscSprites discs_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr placing_phase(const Game& game) {
  return std::make_unique<Placing>(game);
}

}  // namespace crokinole
