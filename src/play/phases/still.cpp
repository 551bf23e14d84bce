#include "src/play/phases/phase.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

/// Nothing moves until the referee or the player says so.
class Still final : public Phase {
 public:
  Still(Kind kind, const Match& shown, DiscSprites discs)
      : Phase(kind, shown), discs_(std::move(discs)) {}

  void describe(const SceneContext& /*context*/, BoardScene& scene) const override {
    if (kind() == Kind::waiting) mark_arc(scene.under_discs, shown_.position);
    scene.discs = discs_;
  }

 private:
  DiscSprites discs_;
};

}  // namespace

PhasePtr unanswered_phase(const Game& game) {
  // The round is not counted, or the next set up, until the referee has spoken.
  const Match shown{game.tree.before(game.cursor).standing,
                    game.tree.turn(game.cursor).ruling.next};
  return std::make_unique<Still>(Phase::Kind::waiting, shown,
                                 sprites_after(game.tree, game.cursor));
}

PhasePtr still_phase(Phase::Kind kind, const Game& game, std::optional<Vec2> disc) {
  DiscSprites discs = sprites_at(game.tree, game.cursor);
  if (disc) discs.push_back({*disc, game.match().position.side()});
  return std::make_unique<Still>(kind, game.match(), std::move(discs));
}

}  // namespace crokinole
