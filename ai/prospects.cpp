#include "ai/prospects.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "ai/evaluator.hpp"

namespace crokinole {

namespace {

/// The chance that a figure with this mean and variance is above zero.
Probability chance_above_zero(double mean, double variance) {
  if (variance <= 0) return mean > 0 ? 1 : 0;
  return 1 / (1 + std::exp(-kSteepness * mean / std::sqrt(variance)));
}

/// The least that one score can differ from another.
double score_step(const Format& format) {
  return format.scoring == Scoring::tournament ? 2 : 5;
}

}  // namespace

Prospects::Prospects(const Situation& situation)
    : format_(situation.game.value().format), standing_(situation.game.value().standing) {
  const Evaluator evaluator(situation, fitted_network(format_.mode));
  Position opening = start_match(format_).position;
  for (std::size_t first = 0; first < lineup_of(format_.mode).turns; ++first) {
    opening = start_match(format_, static_cast<int>(first) + 1).position;
    rounds_.push_back(evaluator.forecast(opening));
  }
  if (format_.tie_break == TieBreak::shoot_out) {
    // It is seldom reached, so rough rates will do.
    constexpr int kTrials = 200;
    shoot_out_ = ShootOut(situation, all_sides(format_.sides()), kTrials).edges();
  }
  measure_pace(lead_deviation(opening));
}

const Forecast& Prospects::forecast_of(int round) const {
  return rounds_[static_cast<std::size_t>(round - 1) % rounds_.size()];
}

void Prospects::measure_pace(double deviation) {
  const int cycle = static_cast<int>(rounds_.size());
  for (int ahead = 1; ahead <= cycle; ++ahead) {
    const Forecast& forecast = forecast_of(standing_.round + ahead);
    const RoundEndings endings = endings_of(forecast, deviation, format_);
    PerSide<double> gains{};
    for (const auto& [chance, award] : endings) {
      for (Side side = 0; side < format_.sides(); ++side) gains[side] += chance * award.mean[side];
    }
    for (Side side = 0; side < format_.sides(); ++side) {
      Pace& pace = paces_[side];
      pace.gains.push_back(gains[side]);
      pace.gain += gains[side] / cycle;
      pace.wins += forecast.win[side] / cycle;
      pace.tie_break +=
          tie_break_chance(all_sides(format_.sides()), standing_.round + ahead, side) / cycle;
      for (Side other = 0; other < format_.sides(); ++other) {
        for (const auto& [chance, award] : endings) {
          const double off = award.mean[side] - gains[side] - (award.mean[other] - gains[other]);
          pace.variance[other] +=
              chance * (square(off) + award.variance[side] + award.variance[other]) / cycle;
        }
      }
    }
  }
}

/// For a tie-break that would be this round of the game.
Probability Prospects::tie_break_chance(SideSet contenders, int round, Side side) const {
  const auto edge = [&](Side each) {
    if (!contenders[each]) return 0.0;
    if (format_.tie_break == TieBreak::draw) return 1.0;
    if (format_.tie_break == TieBreak::shoot_out) return shoot_out_[each];
    return forecast_of(round).win[each] +
           forecast_of(round).tie * forecast_of(round + 1).share(each);
  };
  double all = 0;
  for (Side each = 0; each < format_.sides(); ++each) all += edge(each);
  return edge(side) / all;
}

Probability Prospects::chance_in_sudden_death(const Forecast& forecast, Side side) const {
  const SideSet contenders = standing_.contenders;
  if (!contenders[side]) return 0;
  // Where a side that is out wins the round, the others' points settle it.
  Probability open = 1 - forecast.tie;
  double odds_against = 0;
  for (Side other = 0; other < format_.sides(); ++other) {
    if (!contenders[other]) continue;
    open -= forecast.win[other];
    constexpr double kUnit = 12;
    odds_against += std::exp((forecast.points[other] - forecast.points[side]) / kUnit);
  }
  return forecast.win[side] + std::max(0.0, open) / odds_against +
         forecast.tie * tie_break_chance(contenders, standing_.round + 1, side);
}

Probability Prospects::chance_after(const Scores& points, Side side) const {
  /// Beyond this many rounds, counting is slow and a bell curve is as good.
  constexpr int kMostRoundsCounted = 12;
  const Standing next = after_round(format_, standing_, points);
  if (next.over)
    return next.contenders[side] ? 1.0 / static_cast<double>(next.contenders.count()) : 0;
  if (next.stage != Stage::regular) return tie_break_chance(next.contenders, next.round, side);
  const int most_rounds = format_.rounds > 0 ? format_.rounds - standing_.round
                                             : format_.target - (next.score[0] + next.score[1]) / 2;
  if (format_.scoring == Scoring::tournament && format_.sides() == 2 &&
      most_rounds <= kMostRoundsCounted)
    return counted_chance(next, side);
  Uncertain score;
  std::ranges::copy(next.score, score.mean.begin());
  return later_chance(score, side);
}

/// Follows every run of wins, ties and losses to the game's end.
Probability Prospects::counted_chance(const Standing& standing, Side side) const {
  Probability chance = 0;
  std::map<Scores, Probability> open{{standing.score, 1}};
  for (Standing now = standing; !open.empty(); ++now.round) {
    const Forecast& round = forecast_of(now.round);
    for (const auto& [score, reached] : std::exchange(open, {})) {
      now.score = score;
      for (const auto& [points, share] : {std::pair(Scores{1, 0}, round.win[0]),
                                          {Scores{0, 0}, round.tie},
                                          {Scores{0, 1}, round.win[1]}}) {
        const Standing next = after_round(format_, now, points);
        if (next.over || next.stage != Stage::regular) {
          chance += reached * share * tie_break_chance(next.contenders, next.round, side);
        } else {
          open[next.score] += reached * share;
        }
      }
    }
  }
  return chance;
}

Probability Prospects::chance_after(const Uncertain& award, Side side) const {
  Uncertain score = award;
  for (Side each = 0; each < format_.sides(); ++each) score.mean[each] += standing_.score[each];
  if (format_.rounds > 0 && standing_.round >= format_.rounds) return lead_chance(score, 0, side);
  if (format_.target == 0) return later_chance(score, side);

  // The side that is likeliest to reach the target with this round.
  const double line = format_.target - score_step(format_) / 2;
  Probability ends = 0;
  Side first = 0;
  for (Side each = 0; each < format_.sides(); ++each) {
    const Probability reaches = chance_above_zero(score.mean[each] - line, score.variance[each]);
    if (reaches <= ends) continue;
    ends = reaches;
    first = each;
  }
  // Under traditional scoring nobody else scores.
  const bool alone = format_.scoring == Scoring::traditional;
  const Probability now =
      alone ? Probability{first == side ? 1.0 : 0.0} : lead_chance(score, 0, side);
  if (ends > 0.999) return now;
  if (alone && ends > 0) {
    // Its mean score, where it falls short.
    const double unit = std::sqrt(score.variance[first]) / kSteepness;
    score.mean[first] = line + unit * std::log(ends) / (1 - ends);
  }
  return ends * now + (1 - ends) * later_chance(score, side);
}

/// With at least one more round to play.
Probability Prospects::later_chance(const Uncertain& score, Side side) const {
  if (format_.rounds == 0 && format_.scoring == Scoring::traditional)
    return race_chance(score, side);
  double rounds =
      format_.rounds > 0 ? format_.rounds - standing_.round : std::numeric_limits<double>::max();
  for (Side each = 0; each < format_.sides() && format_.target > 0; ++each) {
    // The last round overshoots the target, by half of itself on average.
    rounds = std::min(rounds, (format_.target - score.mean[each]) / paces_[each].gain + 0.5);
  }
  return lead_chance(score, std::max(1.0, rounds), side);
}

/// Of leading after this many more rounds.
Probability Prospects::lead_chance(const Uncertain& score, double rounds, Side side) const {
  const double step = score_step(format_);
  // After a whole cycle, each side has had the hammer as often.
  const double beyond_cycles = std::fmod(rounds, rounds_.size());
  const auto final_score = [&](Side each) {
    const Pace& pace = paces_[each];
    double mean = score.mean[each] + rounds * pace.gain + step / 2 * pace.tie_break;
    for (std::size_t ahead = 0; ahead < pace.gains.size(); ++ahead) {
      const double played = std::clamp(beyond_cycles - static_cast<double>(ahead), 0.0, 1.0);
      mean += played * (pace.gains[ahead] - pace.gain);
    }
    return mean;
  };
  const double own = final_score(side);
  double odds_against = 1;
  for (Side other = 0; other < format_.sides(); ++other) {
    if (other == side) continue;
    const double variance =
        score.variance[side] + score.variance[other] + rounds * paces_[side].variance[other];
    odds_against += std::exp(kSteepness * (final_score(other) - own) /
                             std::sqrt(std::max(variance, square(0.4 * step))));
  }
  return 1 / odds_against;
}

/// Of reaching the target first, where only a round's winner scores. Each side needs so many wins,
/// which come at its own rate, and the logarithm of the time that they take is near a bell curve.
Probability Prospects::race_chance(const Uncertain& score, Side side) const {
  /// The variance of a winning margin, over the square of its mean.
  constexpr double kMarginsVary = 0.5;
  PerSide<double> needed{};
  for (Side each = 0; each < format_.sides(); ++each) {
    const double beyond_one = format_.target - score_step(format_) - score.mean[each];
    needed[each] = 1 + std::max(0.0, beyond_one) * paces_[each].wins / paces_[each].gain;
  }
  // The shorter the race, the more the next round's hammer counts.
  const double shortest = *std::min_element(needed.begin(), needed.begin() + format_.sides());
  const Forecast& next = forecast_of(standing_.round + 1);
  Uncertain log_time;
  for (Side each = 0; each < format_.sides(); ++each) {
    const double wins = needed[each];
    const Probability rate = std::lerp(paces_[each].wins, next.win[each], 1 / (2 * shortest - 1));
    const double doubt = kMarginsVary * (wins - 1) / square(wins);
    // These are close to the mean and the variance of the logarithm of a gamma distribution.
    log_time.mean[each] = std::log((wins - 0.44) / rate) - doubt / 2;
    log_time.variance[each] = 1 / (wins - 0.35) + doubt;
  }
  double odds_against = 1;
  for (Side other = 0; other < format_.sides(); ++other) {
    if (other != side)
      odds_against += std::exp(kSteepness * (log_time.mean[side] - log_time.mean[other]) /
                               std::sqrt(log_time.variance[side] + log_time.variance[other]));
  }
  return 1 / odds_against;
}

}  // namespace crokinole
