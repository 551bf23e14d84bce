#pragma once

#include "src/coach/advisor.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/drill_variation.hpp"
#include "src/coach/error_lab.hpp"
#include "src/coach/review_account.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

// The coach's slow work, as requests for Jobs.

template <>
inline constexpr std::size_t kMembersOf<Drill> = 5;
template <>
inline constexpr std::size_t kMembersOf<AimMap> = 3;
template <>
inline constexpr std::size_t kMembersOf<ShotToReview> = 5;

struct AdviceRequest {
  static constexpr std::string_view kName = "advice";
  static constexpr std::size_t kMembers = 2;
  using Result = Advice;

  Situation situation;
  Seed seed = 0;

  [[nodiscard]] Result run(const std::stop_token& stop) const {
    return advise(situation, seed, stop);
  }
};

struct DrillRequest {
  static constexpr std::string_view kName = "drill";
  static constexpr std::size_t kMembers = 4;
  using Result = VariedDrill;

  Drill drill;
  Hand hand;
  Material material;
  /// For another layout of it.
  std::optional<Variation> variation;

  [[nodiscard]] Result run(const std::stop_token& stop) const {
    if (variation) return varied(drill, hand, material, *variation, stop);
    return {drill, solve_drill(drill, hand, material, stop)};
  }
};

struct ReviewRequest {
  static constexpr std::string_view kName = "review";
  static constexpr std::size_t kMembers = 1;
  using Result = std::vector<ExplainedReview>;

  std::vector<ShotToReview> shots;

  [[nodiscard]] Result run(const std::stop_token& stop) const {
    Result reviews;
    for (const ShotToReview& shot : shots) reviews.push_back(explained_review(shot, stop));
    return reviews;
  }
};

struct RateCurveRequest {
  static constexpr std::string_view kName = "rate-curve";
  using Result = std::vector<Probability>;

  Hand hand;
  Material material;

  [[nodiscard]] Result run(const std::stop_token& /*stop*/) const {
    return rate_by_error(hand, material);
  }
  bool operator==(const RateCurveRequest&) const = default;
};

struct AimMapRequest {
  static constexpr std::string_view kName = "aim-map";
  static constexpr std::size_t kMembers = 2;
  using Result = AimMap;

  Situation situation;
  Shot shot;

  [[nodiscard]] Result run(const std::stop_token& /*stop*/) const {
    return map_aims(situation, shot);
  }
  bool operator==(const AimMapRequest&) const = default;
};

struct QuickMatchRequest {
  static constexpr std::string_view kName = "quick-match";
  using Result = ContestTotals;

  Hand first;
  Hand second;
  Material material;

  [[nodiscard]] Result run(const std::stop_token& stop) const {
    return quick_match(first, second, material, stop);
  }
};

}  // namespace crokinole
