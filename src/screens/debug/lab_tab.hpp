#pragma once

#include "src/screens/debug/tuner.hpp"

namespace crokinole {

/// What a hand's error does to a shot, and to a match.
class LabTab {
 public:
  LabTab(Tuner& tuner, Jobs& jobs)
      : tuner_(tuner), curve_job_(jobs), map_job_(jobs), match_job_(jobs) {}

  /// Returns whether something is being worked out.
  bool update(bool in_view);
  void fill(Form& form);
  void mark(Marks& marks) const;

 private:
  void add_quick_match(Form& form);

  Tuner& tuner_;
  GamePresenter& presenter_ = tuner_.presenter;
  bool show_cloud_ = false;
  bool show_heat_ = false;
  double real_rate_ = 50;

  /// The chosen player's open-20 rates as the error is scaled.
  std::optional<RateCurveRequest> curve_for_;
  std::vector<Probability> curve_;
  Job<RateCurveRequest> curve_job_;

  /// Where the discs rest in the trials of the shot that is being aimed.
  std::optional<std::pair<Situation, Shot>> cloud_for_;
  std::vector<Disc> cloud_;

  std::optional<AimMapRequest> map_for_;
  AimMap map_;
  Job<AimMapRequest> map_job_;

  std::size_t rival_ = 2;
  std::optional<ContestTotals> match_;
  Job<QuickMatchRequest> match_job_;
};

}  // namespace crokinole
