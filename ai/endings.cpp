#include "ai/endings.hpp"

#include <algorithm>
#include <limits>

namespace crokinole {

namespace {

/// In points.
constexpr double kLeastMargin = 5;

/// The sides' final points as a race, in which each finishes ahead in proportion to its strength.
class Finish {
 public:
  Finish(const Forecast& forecast, double deviation, std::size_t sides)
      : sides_(sides), deviation_(deviation) {
    const double unit = deviation / kSteepness;
    const double most = *std::max_element(forecast.points.begin(), forecast.points.begin() + sides);
    PerSide<double> behind{};
    double all = 0;
    for (Side side = 0; side < sides; ++side) {
      behind[side] = (most - forecast.points[side]) / unit;
      all += strength_[side] = std::exp(-std::min(behind[side], kFarBehind));
      total_ += forecast.points[side];
    }
    const double log_all = std::log(all);
    for (Side side = 0; side < sides; ++side) {
      strength_[side] /= all;
      gap_[side] = unit * (behind[side] + log_all) / (1 - strength_[side]);
      gap_[side] = std::sqrt(square(gap_[side]) + square(kLeastMargin));
    }
  }

  [[nodiscard]] Uncertain points_when_won_by(Side winner) const {
    double gaps = 0;
    for (Side side = 0; side < sides_; ++side) gaps += side == winner ? 0 : gap_[side];
    Uncertain points;
    const double variance = variance_of(gaps / static_cast<double>(sides_ - 1)) / 2;
    for (Side side = 0; side < sides_; ++side) {
      points.mean[side] =
          (total_ + gaps) / static_cast<double>(sides_) - (side == winner ? 0 : gap_[side]);
      points.variance[side] = variance;
    }
    return points;
  }

  [[nodiscard]] Uncertain margin_when_won_by(Side winner) const {
    // The margin is the least of the gaps: far less than each in a close finish, and hardly less in
    // a clear win.
    double closeness = 0;
    double least = std::numeric_limits<double>::max();
    for (Side side = 0; side < sides_; ++side) {
      if (side == winner) continue;
      closeness += 1 / gap_[side];
      least = std::min(least, gap_[side]);
    }
    Uncertain award;
    award.mean[winner] = std::lerp(1 / closeness, least, square(strength_[winner]));
    award.variance[winner] = variance_of(award.mean[winner]);
    return award;
  }

  [[nodiscard]] Uncertain places_when_won_by(Side winner) const {
    Uncertain award;
    for (Side side = 0; side < sides_; ++side) {
      award.mean[side] = sides_ > 2 ? 2 : 0;
      for (Side other = 0; other < sides_; ++other) {
        if (other == side || other == winner) continue;
        const Probability ahead =
            side == winner ? 1 : strength_[side] / (strength_[side] + strength_[other]);
        award.mean[side] += 2 * ahead;
        award.variance[side] += 4 * ahead * (1 - ahead);
      }
    }
    return award;
  }

 private:
  /// In logistic units. Further, and the leader's strength would round to that of the whole field.
  static constexpr double kFarBehind = 25;

  /// A narrow win cannot vary by much.
  [[nodiscard]] double variance_of(double gap) const {
    return 1 / (1 / square(deviation_) + 1 / square(0.9 * gap));
  }

  std::size_t sides_;
  double deviation_;
  double total_ = 0;
  /// They add up to 1.
  PerSide<double> strength_{};
  /// How far each side ends behind the winner, when that is another.
  PerSide<double> gap_{};
};

}  // namespace

double lead_deviation(const Position& position) {
  // In points, with two, three and four sides, as rounds between the levels give it, less what the
  // order of play explains.
  constexpr std::array kEachShot{8.0, 4.0, 3.1};
  return kEachShot[position.lineup().sides - 2] * std::sqrt(std::max(1, position.shots_left()));
}

RoundEndings endings_of(const Forecast& forecast, double deviation, const Format& format) {
  const std::size_t sides = format.sides();
  const Finish finish(forecast, deviation, sides);
  RoundEndings endings;
  for (Side winner = 0; winner < sides; ++winner) {
    const Probability chance = forecast.win[winner];
    switch (format.scoring) {
      case Scoring::tournament:
        endings.push_back({chance, finish.places_when_won_by(winner)});
        break;
      case Scoring::traditional:
        endings.push_back({chance, finish.margin_when_won_by(winner)});
        break;
      case Scoring::totals: endings.push_back({chance, finish.points_when_won_by(winner)}); break;
    }
  }
  if (sides > 2) return endings;
  const auto level = static_cast<Points>((forecast.points[0] + forecast.points[1]) / 2);
  Uncertain tied;
  std::ranges::copy(round_award(format.scoring, {level, level}, sides), tied.mean.begin());
  endings.push_back({forecast.tie, tied});
  return endings;
}

}  // namespace crokinole
