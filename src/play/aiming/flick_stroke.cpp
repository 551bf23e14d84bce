#include "src/play/aiming/flick_stroke.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

#include "physics/board.hpp"

namespace crokinole {

namespace {

/// The part of a stroke that is fitted: about as long as a finger's flick.
constexpr Seconds kRunUp = 0.1;
constexpr Seconds kFollowThrough = 0.05;
/// A longer gap between two events is a pause, whose time is not the stroke's.
constexpr Seconds kLongestGap = 0.06;
/// A slower pointer is only on its way somewhere.
constexpr MmPerSecond kSlowestStroke = 90;
/// A stroke further than this from the chosen aim is meant for something else.
constexpr Degrees kWidestSteadied = 20;

std::optional<Radians> turn_to_aim(Vec2 stroke, const Shot& aim) {
  const Radians off = wrapped(angle_of(aim.velocity) - angle_of(stroke));
  return std::abs(off) < to_radians(kWidestSteadied) ? std::optional(off) : std::nullopt;
}

}  // namespace

void FlickStroke::add(Vec2 at, Seconds time) {
  const Vec2 from = samples_.back().at;
  const Vec2 step = at - from;
  if (step == Vec2(0, 0)) return;
  samples_.push_back({at, time});
  waited_ = 0;
  const double along = glm::dot(disc_ - from, step);
  const bool through = along >= 0 && along < length_squared(step) &&
                       std::abs(cross(step, disc_ - from)) < kDiscRadius * glm::length(step);
  // At a thousand events a second a step is a pixel or two, too short to have a direction.
  const Vec2 inwards = -glm::normalize(disc_);
  const bool over = glm::dot(from - disc_, inwards) <= 0 && glm::dot(at - disc_, inwards) > 0 &&
                    glm::distance(at, disc_) < kDiscRadius;
  // A stroke away from the board is a hand on its way back, not a shot.
  if (!crossing_ && (through || over) && glm::dot(step, inwards) > 0)
    crossing_ = samples_.size() - 1;
}

bool FlickStroke::complete() const {
  return crossing_ && (samples_.back().time - samples_[*crossing_].time >= kFollowThrough ||
                       waited_ > kLongestGap);
}

std::span<const FlickStroke::Sample> FlickStroke::run() const {
  const std::size_t crossing = crossing_.value_or(0);
  const Seconds when = samples_[crossing].time;
  const auto unbroken = [&](std::size_t later) {
    return samples_[later].time - samples_[later - 1].time <= kLongestGap;
  };
  std::size_t first = crossing;
  std::size_t last = crossing;
  // The press is left out: nothing says when the pointer left it.
  while (first > 1 && unbroken(first) && when - samples_[first - 1].time <= kRunUp) --first;
  while (last + 1 < samples_.size() && unbroken(last + 1) &&
         samples_[last + 1].time - when <= kFollowThrough + 0.005)
    ++last;
  if (samples_[last].time == samples_[first].time) --first;
  return std::span(samples_).subspan(first, last - first + 1);
}

std::optional<Vec2> FlickStroke::velocity() const {
  if (!crossing_) return std::nullopt;
  const std::span<const Sample> samples = run();
  const Seconds span = samples.back().time - samples.front().time;
  if (span <= 0) return std::nullopt;

  // Least squares for a + b u + c u², where u runs from -1 to 1 over the run.
  glm::dmat3 normal(0);
  glm::dvec3 xs(0);
  glm::dvec3 ys(0);
  for (const Sample& sample : samples) {
    const double u = 2 * (sample.time - samples.front().time) / span - 1;
    const glm::dvec3 terms(1, u, u * u);
    normal += glm::outerProduct(terms, terms);
    xs += terms * (sample.at.x - disc_.x);
    ys += terms * (sample.at.y - disc_.y);
  }
  // With too few times to show a bend, this holds c at 0.
  normal[2][2] += samples.size() < 4 ? 1e9 : 1e-6;
  const glm::dvec3 x = glm::inverse(normal) * xs;
  const glm::dvec3 y = glm::inverse(normal) * ys;
  const Vec2 mean(x[1], y[1]);
  if (mean == Vec2(0, 0)) return std::nullopt;
  const glm::dvec3 along = (x * mean.x + y * mean.y) / glm::length(mean);

  // The speed is the curve's slope where it reaches the disc.
  const double slope =
      std::clamp(std::sqrt(std::max(0.0, square(along[1]) - 4 * along[2] * along[0])),
                 along[1] - 2 * std::abs(along[2]), along[1] + 2 * std::abs(along[2]));
  const MmPerSecond speed = slope * 2 / span;
  return speed < kSlowestStroke ? std::nullopt : std::optional(glm::normalize(mean) * speed);
}

Shot flicked_shot(const Shot& aim, Vec2 stroke, const FlickFeel& feel) {
  const Radians turn = feel.steadying * turn_to_aim(stroke, aim).value_or(0);
  const double strength = std::min(feel.strength, kStrengthRange.high);
  return {aim.start,
          rotated(glm::normalize(stroke), turn) * legal_speed(glm::length(stroke) * strength)};
}

Shot intention_of(const Shot& flicked, const Shot& aim, Chosen chosen) {
  if (chosen == Chosen::nothing || !turn_to_aim(flicked.velocity, aim)) return flicked;
  if (chosen == Chosen::line_and_weight) return aim;
  return {aim.start, aim.heading() * legal_speed(flicked.speed())};
}

}  // namespace crokinole
