#include "src/play/aiming/step_aim.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "ai/sampler.hpp"
#include "rules/placement.hpp"
#include "src/coach/words/board_words.hpp"
#include "src/platform/language.hpp"
#include "src/scene/aim_path.hpp"

namespace crokinole {

namespace {

struct Notch {
  MessageId words;
  double amount;
};
/// To the left of the target's centre, in discs' radii.
constexpr std::array<Notch, 5> kCuts{{{msgid("Dead centre"), 0},
                                      {msgid("A little left"), 0.5},
                                      {msgid("Its left edge"), 1.2},
                                      {msgid("A little right"), -0.5},
                                      {msgid("Its right edge"), -1.2}}};
/// Times the weight of an open 20.
constexpr std::array<Notch, 5> kWeights{{{msgid("The weight of an open 20"), 1},
                                         {msgid("Medium weight"), 1.4},
                                         {msgid("Firm weight"), 1.9},
                                         {msgid("Hard weight"), 2.6},
                                         {msgid("Soft weight"), 0.82}}};
constexpr std::size_t kWeightForAHit = 2;
constexpr int kWideLane = 8;

bool has_clear_way(const Position& position, const Material& material, Vec2 start, Vec2 target,
                   bool hole) {
  const AimPath path = aim_path(position, shot_towards(start, target, kMaxSpeed), material);
  return glm::distance(path.points[1], target) <
             (hole ? kHoleRadius + kDiscRadius : kDiscDiameter + 0.5) &&
         (hole || path.end == AimPath::End::contact);
}

}  // namespace

StepAim::StepAim(const Position& position, const Material& material)
    : position_(position), material_(material), targets_(position.discs.size() + 1) {
  std::iota(targets_.begin(), targets_.end(), 0);
  std::ranges::stable_sort(targets_, {}, [&](DiscIndex each) {
    if (each == position.discs.size()) return std::pair(1, 0.0);
    const Disc& disc = position.discs[each];
    return std::pair(disc.side == position.side() ? 2 : 0,
                     glm::distance(disc.at, start_at(position.seat(), 0)));
  });
  take_target(0);
}

Vec2 StepAim::target() const {
  return at_hole() ? Vec2(0, 0) : position_.discs[targets_[target_]].at;
}

void StepAim::take_target(std::size_t target_place) {
  constexpr int kLastDegree = 48;
  /// A wider run of starts is offered in parts.
  constexpr int kWidestLane = 25;
  target_ = target_place;
  lane_ = cut_ = 0;
  weight_ = at_hole() ? 0 : kWeightForAHit;
  lanes_.clear();
  const FreeArc arc(position_);
  const auto start = [&](double degrees) { return arc.nearest_start(to_radians(degrees)); };
  for (int degree = -kLastDegree, run = 0; degree <= kLastDegree + 1; ++degree) {
    const bool clear = degree <= kLastDegree &&
                       has_clear_way(position_, material_, start(degree), target(), at_hole());
    if (run > 0 && (!clear || run == kWidestLane)) {
      lanes_.push_back({start(degree - (run + 1) / 2.0), run});
      run = 0;
    }
    run += int{clear};
  }
  // Every lane to the hole is as long, and the middle one then comes first.
  std::ranges::stable_sort(lanes_, {}, [&](const Lane& lane) {
    return std::tuple(lane.width < kWideLane / 2, std::round(glm::distance(lane.start, target())),
                      std::abs(place_of(position_.seat(), lane.start)));
  });
  for (const double degrees : {0, -40, 40}) {
    if (lanes_.empty() || lanes_.front().width == 0) lanes_.push_back({start(degrees)});
  }
}

void StepAim::step(Part part) {
  switch (part) {
    case Part::target: return take_target((target_ + 1) % targets_.size());
    case Part::lane: lane_ = (lane_ + 1) % lanes_.size(); break;
    case Part::cut: cut_ = (cut_ + 1) % kCuts.size(); break;
    case Part::weight: weight_ = (weight_ + 1) % kWeights.size(); break;
  }
}

Shot StepAim::shot() const {
  const Vec2 start = lanes_[lane_].start;
  const Vec2 aside = left_of(glm::normalize(target() - start)) * (kDiscRadius * kCuts[cut_].amount);
  return shot_towards(start, target() + aside,
                      legal_speed(kWeights[weight_].amount * twenty_weight(kOuterLine, material_)));
}

std::string StepAim::lane_words() const {
  const Lane& lane = lanes_[lane_];
  const long degrees = std::lround(to_degrees(place_of(position_.seat(), lane.start)));
  const Message side =
      degrees < 0 ? msg("from {degrees}° left", -degrees) : msg("from {degrees}° right", degrees);
  const Message from = std::abs(degrees) < 3 ? msg("from the middle") : side;
  if (lane.width == 0) return tr("No clear lane, {from}", from);
  return lane.width < kWideLane
             ? tr("Lane {place} of {all}: narrow, {from}", lane_ + 1, lanes_.size(), from)
             : tr("Lane {place} of {all}: wide, {from}", lane_ + 1, lanes_.size(), from);
}

std::string StepAim::words(Part part) const {
  switch (part) {
    case Part::lane: return lane_words();
    case Part::cut: return tr(kCuts[cut_].words);
    case Part::weight: return tr(kWeights[weight_].words);
    case Part::target: break;
  }
  return (at_hole() ? tr("The hole")
                    : disc_words(position_.discs[targets_[target_]], position_.side(),
                                 position_.seat())) +
         ". " + lane_words();
}

}  // namespace crokinole
