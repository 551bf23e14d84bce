#include "ai/judge.hpp"

#include "ai/parallel.hpp"
#include "rules/referee.hpp"

namespace crokinole {

void Tally::add(const Tally& other) {
  trials += other.trials;
  merit += other.merit;
  chance += other.chance;
  odds.add(other.odds);
  forecast.add(other.forecast);
  work += other.work;
  stays += other.stays;
}

Appraisal Tally::appraisal(const Shot& shot, ShotKind kind, const Position& position,
                           Measure measure) const {
  Appraisal means{shot, kind, chance / trials, {}, {}, stays / trials, measure};
  means.odds.emplace().add(odds, 1.0 / trials);
  means.forecast.add(forecast, 1.0 / trials);
  switch (measure) {
    case Measure::game: means.figure = means.value; break;
    case Measure::round: means.figure = means.forecast.share(position.side()); break;
    case Measure::margin:
      means.figure = means.forecast.lead(position.side(), position.lineup().sides);
      break;
  }
  return means;
}

std::vector<Slip> even_slips(int count, Random& random) {
  // Stepping round a circle by an irrational share leaves no large gaps. Each point comes with its
  // opposite, so that even two trials err both ways.
  constexpr std::array<double, 4> kSteps{0.7548776662466927, 0.5698402909980532, 0.4142135623730951,
                                         0.1415926535897931};
  std::array<double, 4> point{random.uniform(), random.uniform(), random.uniform(),
                              random.uniform()};
  std::vector<Slip> slips;
  while (std::ssize(slips) < count) {
    const Vec2 pair = Random::normal_pair(point[0], point[1] / 2);
    const double place = Random::normal_pair(point[2], point[3]).x;
    slips.push_back({pair.x, pair.y, place});
    slips.push_back({-pair.x, -pair.y, -place});
    for (std::size_t i = 0; i < point.size(); ++i) point[i] = std::fmod(point[i] + kSteps[i], 1.0);
  }
  slips.resize(static_cast<std::size_t>(count));
  return slips;
}

Judge::Judge(const Situation& situation, Outlook outlook, const Network& network,
             Objective objective)
    : situation_(situation),
      outlook_(outlook),
      objective_(std::move(objective)),
      arc_(situation.position),
      evaluator_(situation, network) {
  if (outlook_ == Outlook::points || objective_) return;
  yardstick_.emplace(situation, evaluator_);
  Position next = rule_forfeit(situation.position).next;
  after_loss_ = sequel_from(evaluator_.forecast(next), next);
  ++next.twenties[situation.position.side()];
  after_twenty_ = sequel_from(evaluator_.forecast(next), next);
}

Judge::Sequel Judge::sequel_from(const Forecast& forecast, const Position& next) const {
  return {forecast, yardstick_.value().read(forecast, next.round_over())};
}

Judge::Sequel Judge::sequel_to(const Outcome& outcome, const Ruling& ruling) const {
  const Fate fate = ruling.discs.back().fate;
  if (fate == Fate::board || std::ranges::count_if(outcome, &DiscOutcome::in_play) > 1)
    return sequel_from(evaluator_.forecast_after(ruling), ruling.next);
  return fate == Fate::twenty ? after_twenty_ : after_loss_;
}

void Judge::add_trial(const Shot& executed, Tally& tally) const {
  const Position& position = situation_.position;
  const Side own = position.side();
  const std::size_t sides = position.lineup().sides;
  const Outcome outcome =
      predict_counting(position.discs, executed, situation_.material, most_work_, tally.work);
  const Ruling ruling = rule(position, outcome);
  ++tally.trials;
  tally.odds.add(odds_of(ruling, own));
  tally.stays += ruling.discs.back().fate == Fate::board ? 1 : 0;

  if (objective_) {
    const double met = objective_(executed, ruling) ? 1 : 0;
    tally.merit += met;
    tally.chance += met;
    return;
  }
  if (style_ != Style::balanced)
    tally.merit += merit_of(liking(style_, position, outcome, ruling), outlook_);
  if (outlook_ == Outlook::points) {
    const auto& game = situation_.game;
    const Scores points = round_points(
        game ? position_to_count(game->format, game->standing, ruling.next) : ruling.next);
    const Points lead = lead_of(own, points, sides);
    tally.merit += lead;
    tally.chance += lead;
    for (Side side = 0; side < sides; ++side) tally.forecast.points[side] += points[side];
    return;
  }
  const auto [forecast, reading] = sequel_to(outcome, ruling);
  tally.chance += reading.chance;
  tally.merit += reading.merit;
  tally.forecast.add(forecast);
}

Tally Judge::try_exactly(const Shot& shot) const {
  Tally tally;
  add_trial(shot, tally);
  return tally;
}

std::vector<Tally> Judge::try_all(std::span<const Shot> shots, std::span<const Slip> given) const {
  // Fixed batches, summed in order, make the rounding the same on any number of threads.
  constexpr std::size_t kBatch = 32;
  // Trials that are alike run quicker one after another.
  std::vector<Slip> slips(given.begin(), given.end());
  std::ranges::stable_sort(slips, {}, &Slip::angle);
  const std::size_t batches = (slips.size() + kBatch - 1) / kBatch;
  std::vector<Tally> parts(shots.size() * batches);
  const auto try_part = [&](std::size_t part) {
    const std::size_t first = part % batches * kBatch;
    for (const Slip& slip : std::span(slips).subspan(first, std::min(kBatch, slips.size() - first)))
      add_trial(executed_shot(shots[part / batches], situation_.hand(), slip, arc_), parts[part]);
  };
  parallel_for(parts.size(), try_part, std::max<std::size_t>(1, kBatch / slips.size()));
  if (batches == 1) return parts;

  std::vector<Tally> tallies(shots.size());
  for (std::size_t part = 0; part < parts.size(); ++part) tallies[part / batches].add(parts[part]);
  return tallies;
}

Appraisal Judge::appraise(const Shot& shot, ShotKind kind, const Tally& tally) const {
  return tally.appraisal(shot, kind, situation_.position,
                         yardstick_ ? yardstick_->measure() : Measure::margin);
}

}  // namespace crokinole
