#pragma once

#include "src/screens/debug/debug_controls.hpp"

namespace crokinole {

/// What a hand's error does to a shot, and to a match.
class LabTab {
 public:
  LabTab(const GamePresenter& presenter, Jobs& jobs)
      : presenter_(presenter), curve_job_(jobs), map_job_(jobs), match_job_(jobs) {}

  /// Returns whether something is being worked out.
  bool update(Player player, bool in_view);
  void draw(DebugControls& controls);
  void mark(Marks& marks) const;

 private:
  void quick_match_section(DebugControls& controls);

  const GamePresenter& presenter_;
  bool show_cloud_ = false;
  bool show_heat_ = false;
  double real_rate_ = 50;

  /// The chosen player's open-20 rates as the error is scaled.
  std::optional<RateCurveRequest> curve_for_;
  std::vector<Probability> curve_;
  Job<RateCurveRequest> curve_job_;

  std::optional<AimMapRequest> map_for_;
  AimMap map_;
  Job<AimMapRequest> map_job_;

  std::size_t rival_ = 2;
  std::optional<ContestTotals> match_;
  Job<QuickMatchRequest> match_job_;
};

}  // namespace crokinole
