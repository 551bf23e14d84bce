#include "src/coach/words/last_shot.hpp"
#include "src/platform/language.hpp"
#include "src/play/phases/phase.hpp"
#include "src/play/phases/slow_motion.hpp"
#include "src/scene/moment.hpp"

namespace crokinole {

namespace {

/// An instant replay of the shot that was just watched.
class Reliving final : public Phase {
 public:
  Reliving(const Game& game, const Trace& trace)
      : Phase(Kind::reliving,
              {game.tree.before(game.cursor).standing,
               position_to_count(game.setup.format, game.tree.before(game.cursor).standing,
                                 game.tree.turn(game.cursor).ruling.next)}),
        film_(game.tree, game.cursor, trace) {}

  bool update(const PhaseTick& tick) override {
    const bool any_key = tick.input.key || tick.input.press || tick.input.menu_key;
    return tick.skip || any_key || film_.advance(tick.advance, tick.sounds);
  }

  void describe(const SceneContext& /*context*/, BoardScene& scene) const override {
    film_.describe(false, scene);
    scene.labels.push_back({.text = tr("Instant replay")});
  }

  [[nodiscard]] std::optional<CloseShot> close_shot() const override { return film_.close_shot(); }

 private:
  SlowMotion film_;
};

}  // namespace

PhasePtr reliving_phase(const Game& game, const Trace& trace) {
  const Match& before = game.tree.before(game.cursor);
  const Ruling& ruling = game.tree.turn(game.cursor).ruling;
  const std::optional<Moment> moment = moment_of(feats_of(before.position, ruling, trace), trace);
  if (!(moment && moment->rare) && !came_off(game.setup.format, before, ruling.next))
    return nullptr;
  return std::make_unique<Reliving>(game, trace);
}

}  // namespace crokinole
