#include "ai/shoot_out.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "ai/bot.hpp"

namespace crokinole {

namespace {

/// The chance of each final count of 20s.
using Counts = std::vector<Probability>;

void add_shot(Counts& counts, Probability rate) {
  counts.push_back(0);
  for (std::size_t count = counts.size() - 1; count > 0; --count)
    counts[count] = counts[count] * (1 - rate) + counts[count - 1] * rate;
  counts[0] *= 1 - rate;
}

/// A side's prospects in a shoot-out.
struct Shooter {
  Counts counts;
  /// A tie is split in proportion to this. With none, it is worth nothing.
  double edge = 0;
};

/// What finishing on `count` is worth to a side with this `edge`, against `others`. `level` is the
/// sum of the edges of the rivals on that count so far, if there are any.
Probability worth(std::size_t count, double edge, std::span<const Shooter> others,
                  std::optional<double> level = {}) {
  if (others.empty()) return !level ? 1 : (edge > 0 ? edge / (edge + *level) : 0);
  const Counts& next = others.front().counts;
  Probability below = 0;
  for (std::size_t less = 0; less < std::min(count, next.size()); ++less) below += next[less];
  const Probability same = count < next.size() ? next[count] : 0;
  return below * worth(count, edge, others.subspan(1), level) +
         same * worth(count, edge, others.subspan(1), level.value_or(0) + others.front().edge);
}

/// A shoot-out's first position is what follows one that ends level.
Position shoot_out_opening(Mode mode, SideSet contenders) {
  return after_shot({.mode = mode, .tie_break = TieBreak::shoot_out},
                    {.stage = Stage::shoot_out, .contenders = contenders}, {.mode = mode})
      .position;
}

}  // namespace

ShootOut::ShootOut(const Situation& situation, SideSet contenders, int trials)
    : contenders_(contenders) {
  for (Player player = 0; player < situation.position.lineup().players; ++player)
    rates_[player] = open_twenty_rate(situation.hands[player], situation.material, trials);
  // With no edges yet, these are the chances of an outright win. Hands that never miss have none.
  edges_ = forecast(shoot_out_opening(situation.position.mode, contenders)).win;
  for (double& edge : edges_) edge += 1e-9;
}

Forecast ShootOut::forecast(const Position& position) const {
  const Lineup& lineup = position.lineup();
  Forecast forecast;
  std::vector<Shooter> shooters;
  for (Side side = 0; side < lineup.sides; ++side) {
    if (!contenders_[side]) continue;
    forecast.points[side] = kTwenty * position.twenties[side];
    Counts& own =
        shooters.emplace_back(Shooter{Counts(position.twenties[side] + 1, 0.0), edges_[side]})
            .counts;
    own.back() = 1;
    for (Player player = 0; player < lineup.players; ++player) {
      if (lineup.side[player] != side) continue;
      forecast.points[side] += kTwenty * rates_[player] * position.left[player];
      for (int shot = 0; shot < position.left[player]; ++shot) add_shot(own, rates_[player]);
    }
  }
  for (Side side = 0; side < lineup.sides; ++side) {
    if (!contenders_[side]) continue;
    const auto& [counts, edge] = shooters.front();
    for (std::size_t count = 0; count < counts.size(); ++count)
      forecast.win[side] += counts[count] * worth(count, edge, std::span(shooters).subspan(1));
    std::rotate(shooters.begin(), shooters.begin() + 1, shooters.end());
  }
  return forecast;
}

}  // namespace crokinole
