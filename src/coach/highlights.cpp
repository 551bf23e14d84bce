#include "src/coach/highlights.hpp"

#include <functional>
#include <utility>

#include "game/feats.hpp"
#include "src/coach/words/last_shot.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

/// Roughly by how seldom each is seen. A shot has the sum of its feats.
constexpr std::array<std::pair<Feat, int>, 10> kMerits{{{Feat::takeout, 2},
                                                        {Feat::stick, 1},
                                                        {Feat::twenty, 4},
                                                        {Feat::hanger_sunk, 2},
                                                        {Feat::combination, 3},
                                                        {Feat::carom, 3},
                                                        {Feat::follow_through_twenty, 5},
                                                        {Feat::ricochet_twenty, 6},
                                                        {Feat::double_takeout, 9},
                                                        {Feat::triple_takeout, 9}}};
constexpr int kDecidingMerit = 6;
constexpr int kWinnersMerit = 3;

/// From its ruling alone, which is quick.
int rough_merit(const Game& game, NodeId node) {
  const Match& before = game.tree.before(node);
  const Ruling& ruling = game.tree.turn(node).ruling;
  const Side side = before.position.side();
  return !ruling.valid() ? 0
                         : 2 * ruling.takeouts_by(side) + 3 * ruling.twenties_for(side) +
                               3 * int{came_off(game.setup.format, before, ruling.next)};
}

Highlight highlight_of(const Game& game, NodeId node) {
  const Match& before = game.tree.before(node);
  const Turn& turn = game.tree.turn(node);
  const Feats feats = feats_of(before.position, turn.ruling, trace_of(before.position, turn));
  Highlight shot{node, tr(shot_title(feats).value_or(Message{}))};
  for (const auto& [feat, merit] : kMerits) shot.merit += feats.has(feat) ? merit : 0;
  if (came_off(game.setup.format, before, turn.ruling.next)) {
    shot.merit += kDecidingMerit;
    if (!feats.has(Feat::takeout) && !feats.has(Feat::twenty)) shot.name = tr("Decides the round");
  }
  if (game.match().standing.contenders[before.position.side()]) shot.merit += kWinnersMerit;
  return shot;
}

}  // namespace

std::vector<Highlight> best_shots(const Game& game, std::size_t most) {
  // Only a shot that is played again can be named, and a very long game has too many for that.
  constexpr std::size_t kMostPlayedAgain = 100;
  std::vector<std::pair<int, NodeId>> likely;
  for (const NodeId node : game.tree.line_to(game.cursor)) {
    if (const int merit = rough_merit(game, node); merit > 0) likely.emplace_back(merit, node);
  }
  std::ranges::sort(likely, std::greater());
  likely.resize(std::min(likely.size(), kMostPlayedAgain));

  std::vector<Highlight> shots;
  for (const auto& [merit, node] : likely) shots.push_back(highlight_of(game, node));
  std::ranges::stable_sort(shots, std::greater(), &Highlight::merit);
  std::vector<Highlight> best;
  for (Highlight& shot : shots) {
    if (best.size() < most && std::ranges::count(best, shot.name, &Highlight::name) == 0)
      best.push_back(std::move(shot));
  }
  return best;
}

}  // namespace crokinole
