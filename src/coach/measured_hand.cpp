#include "src/coach/measured_hand.hpp"

#include <span>

#include "game/beat.hpp"
#include "src/coach/shot_error.hpp"

namespace crokinole {

namespace {

/// The mean of some shots' figures and a guess, which fades as they come.
class GuidedMean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  [[nodiscard]] double with(double guess) const {
    // The guess counts as this many shots at first, and as none after kGuessLasts.
    constexpr double kGuessWeight = 5;
    constexpr double kGuessLasts = 25;
    const double weight = kGuessWeight * std::max(0.0, 1 - count_ / kGuessLasts);
    return (sum_ + weight * guess) / (count_ + weight);
  }

 private:
  double sum_ = 0;
  double count_ = 0;
};

template <typename Shots>
void add_latest(Shots& shots, const typename Shots::value_type& latest) {
  shots.push_back(latest);
  if (shots.size() > RecentShots::kMost) shots.erase(shots.begin());
}

std::optional<Miss> miss_of(const Position& before, const Turn& turn, const Sway& sway) {
  constexpr double kWorst = 3;
  const std::optional<Shot> meant = meant_shot(before, turn);
  if (!meant || sway.angle < 0.3 || sway.speed < 0.02) return std::nullopt;
  const ShotError error = error_of_shot(*meant, turn.executed);
  Miss miss{std::clamp(error.angle / sway.as_hand().angle_at(meant->speed()), -kWorst, kWorst)};
  // A flick at a chosen aim is taken to have meant the weight that it had.
  if (std::abs(error.speed) > 1e-9)
    miss.weight = std::clamp(error.speed / sway.speed, -kWorst, kWorst);
  return miss;
}

Hand hand_of_flicks(const Misses& misses) {
  constexpr double kGuess = 0.37;
  GuidedMean lines;
  GuidedMean weights;
  for (const Miss& miss : misses) {
    lines.add(square(miss.line));
    if (miss.weight) weights.add(square(*miss.weight));
  }
  Hand hand = Sway{}.as_hand();
  hand.angle =
      std::min(hand.angle * std::sqrt(lines.with(square(kGuess))), kHandFields[0].range.high);
  hand.speed =
      std::min(hand.speed * std::sqrt(weights.with(square(kGuess))), kHandFields[1].range.high);
  return hand;
}

/// How far from its middle the gauge was let go: its dot moved as a sine.
Seconds timing_of(const Miss& gauge_miss) {
  const double swung = std::hypot(gauge_miss.line, gauge_miss.weight.value_or(0));
  return std::asin(std::min(1.0, swung)) / (2 * kPi) * Sway{}.period;
}

/// People's timings are not normal: a few are wild, and those would rule a standard deviation. So
/// this is the normal hand that comes near the beat as often, which is what decides a shot.
Hand hand_of_timings(const Sway& sway, const RecentShots& recent) {
  constexpr Seconds kGuess = 0.09;
  // As a share of the window: about the most that an open 20 forgives.
  constexpr double kNear = 0.2;
  const double blind = kNear * std::sqrt(kPi / 2);
  const auto nearness = [&](Seconds timing) {
    const double share = timing / window_of(sway);
    return is_blind(sway, timing) ? blind : std::exp(-square(share / kNear) / 2);
  };
  GuidedMean mean;
  for (const Seconds timing : recent.timings) mean.add(nearness(timing));
  for (const Miss& miss : recent.gauge_misses) mean.add(nearness(timing_of(miss)));
  const double near = mean.with(kNear / std::hypot(kNear, kGuess / window_of(sway)));
  return timed_hand(sway, std::min(1.0, kNear * std::sqrt(std::max(0.0, 1 / square(near) - 1))));
}

}  // namespace

void note_shot(RecentShots& recent, const Position& before, const Turn& turn) {
  /// For each new timing, so that none is left after twenty.
  constexpr std::ptrdiff_t kPushedOut = 3;
  const ReleaseTraits& traits = turn.technique.traits();
  if (turn.timing) {
    add_latest(recent.timings, *turn.timing);
    Misses& old = recent.gauge_misses;
    old.erase(old.begin(), old.begin() + std::min(kPushedOut, std::ssize(old)));
  } else if (traits.own_error) {
    if (const auto miss = miss_of(before, turn, traits.stroked ? Sway{} : turn.technique.sway))
      add_latest(traits.stroked ? recent.flick_misses : recent.gauge_misses, *miss);
  }
}

RecentShots recent_shots_in(const Game& game, Player player) {
  RecentShots recent;
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    const Position& before = game.tree.before(node).position;
    if (before.player() == player) note_shot(recent, before, game.tree.turn(node));
  }
  return recent;
}

Hand measured_hand(const Technique& technique, const RecentShots& recent) {
  return technique.traits().stroked ? hand_of_flicks(recent.flick_misses)
                                    : hand_of_timings(technique.sway, recent);
}

bool keeps_missing(const RecentShots& recent) {
  constexpr std::size_t kLatest = 12;
  // A blind release averages 0.16 s, counting none as further out than the window.
  constexpr Seconds kPoor = 0.13;
  if (recent.timings.size() < kLatest) return false;
  Seconds off = 0;
  for (const Seconds timing : std::span(recent.timings).last(kLatest))
    off += std::min(std::abs(timing), kBeatWindow);
  return off / kLatest > kPoor;
}

}  // namespace crokinole
