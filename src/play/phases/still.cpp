#include "src/play/phases/phase.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

/// Nothing moves until the referee or the player says so.
class Still final : public Phase {
 public:
  Still(Kind kind, const Game& game, std::optional<Vec2> disc)
      : Phase(kind, game.match()), discs_(sprites_at(game.tree, game.cursor)) {
    if (disc) discs_.push_back({*disc, shown_.position.side()});
  }

  /// The round is not counted, or the next set up, until the referee has spoken.
  explicit Still(const Game& game)
      : Phase(Kind::waiting,
              {game.tree.before(game.cursor).standing, game.tree.turn(game.cursor).ruling.next}),
        discs_(sprites_after(game.tree, game.cursor)) {}

  void describe(const SceneContext& /*context*/, BoardScene& scene) const override {
    if (kind() == Kind::waiting) mark_arc(scene.under_discs, shown_.position);
    scene.discs = discs_;
  }

 private:
  DiscSprites discs_;
};

}  // namespace

PhasePtr unanswered_phase(const Game& game) {
  return std::make_unique<Still>(game);
}

PhasePtr still_phase(Phase::Kind kind, const Game& game, std::optional<Vec2> disc) {
  return std::make_unique<Still>(kind, game, disc);
}

}  // namespace crokinole
