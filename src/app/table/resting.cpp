#include "src/app/table/play.hpp"
#include "src/render/ditch.hpp"

namespace crokinole {

namespace {

/// Nothing happens until the screen says so: the game is over, or the player has stepped back to a
/// bot's turn.
class Resting final : public Phase {
 public:
  explicit Resting(std::optional<Vec2> unshot) : Phase(Kind::resting), unshot_(unshot) {}

  PhasePtr frame(Play& play, Context& context) override {
    DiscSprites discs = sprites_at(play.game().tree, play.game().cursor);
    if (unshot_) discs.push_back({*unshot_, play.shown.position.side()});
    context.painter.pieces(play.view, discs);
    return nullptr;
  }

 private:
  std::optional<Vec2> unshot_;
};

}  // namespace

PhasePtr resting_phase(std::optional<Vec2> unshot) {
  return std::make_unique<Resting>(unshot);
}

}  // namespace crokinole
