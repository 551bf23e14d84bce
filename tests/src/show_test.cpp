#include <gmock/gmock.h>

#include "src/scene/shot_film.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

TEST(ShotFilm, EndsOnThePictureThatTheNextTurnStartsWith) {
  const Game game = tangled_game(4);
  const Vec2 card(-500, 0);
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    if (game.tree.before(node).standing.stage == Stage::shoot_out) continue;
    const ShotFilm film(game.tree, node,
                        trace_of(game.tree.before(node).position, game.tree.turn(node)));
    BoardScene scene;
    film.describe(film.length(), {card, card, card, card}, node % 2 == 0, scene);
    DiscSprites& last = scene.discs;
    std::erase_if(last,
                  [&](const DiscSprite& disc) { return glm::distance(disc.at, card) < 0.01; });
    const auto same = [](const DiscSprite& a, const DiscSprite& b) {
      return a.side == b.side && glm::distance(a.at, b.at) < 0.01;
    };
    EXPECT_TRUE(std::ranges::is_permutation(last, sprites_after(game.tree, node), same)) << node;
  }
}

}  // namespace

}  // namespace crokinole
