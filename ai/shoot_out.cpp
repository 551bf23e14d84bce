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

/// What finishing on `count` is worth to a side that has `level` others on it so far, against
/// `others`.
Probability worth(std::size_t count, std::span<const Counts> others, int level = 0) {
  if (others.empty()) return 1.0 / (level + 1);
  const Counts& next = others.front();
  Probability below = 0;
  for (std::size_t less = 0; less < std::min(count, next.size()); ++less) below += next[less];
  const Probability same = count < next.size() ? next[count] : 0;
  return below * worth(count, others.subspan(1), level) +
         same * worth(count, others.subspan(1), level + 1);
}

}  // namespace

ShootOut::ShootOut(const Situation& situation, SideSet contenders) : contenders_(contenders) {
  for (Player player = 0; player < situation.position.lineup().players; ++player)
    rates_[player] = open_twenty_rate(situation.hands[player], situation.material);
}

Forecast ShootOut::forecast(const Position& position) const {
  const Lineup& lineup = position.lineup();
  Forecast forecast;
  std::vector<Counts> counts;
  for (Side side = 0; side < lineup.sides; ++side) {
    if (!contenders_[side]) continue;
    forecast.points[side] = kTwenty * position.twenties[side];
    Counts& own = counts.emplace_back(position.twenties[side] + 1, 0.0);
    own.back() = 1;
    for (Player player = 0; player < lineup.players; ++player) {
      if (lineup.side[player] != side) continue;
      forecast.points[side] += kTwenty * rates_[player] * position.left[player];
      for (int shot = 0; shot < position.left[player]; ++shot) add_shot(own, rates_[player]);
    }
  }
  for (Side side = 0; side < lineup.sides; ++side) {
    if (!contenders_[side]) continue;
    for (std::size_t count = 0; count < counts.front().size(); ++count)
      forecast.win[side] += counts.front()[count] * worth(count, std::span(counts).subspan(1));
    std::rotate(counts.begin(), counts.begin() + 1, counts.end());
  }
  return forecast;
}

}  // namespace crokinole
