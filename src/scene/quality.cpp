#include "src/scene/quality.hpp"

#include <algorithm>
#include <array>

namespace crokinole {

namespace {

constexpr std::array<double, 4> kResolutions{1, 0.7, 0.5, 0.35};

/// A frame that waits for a 60 Hz display is still a quick one.
constexpr Seconds kQuick = 0.018;
constexpr Seconds kSlowMoving = 1.0 / 30;
constexpr Seconds kSlowStill = 0.022;

int lengthened(int run, Seconds time, Seconds slow) {
  if (time > slow) return std::max(run, 0) + 1;
  return time < kQuick ? std::min(run, 0) - 1 : 0;
}

}  // namespace

void Quality::note(Seconds time, bool camera_moved, Seconds refresh) {
  constexpr Seconds kUsualRefresh = 1.0 / 60;
  time -= std::max(0.0, refresh - kUsualRefresh);
  // It falls sooner than it rises, so that it does not flicker between two levels.
  constexpr int kToFall = 5;
  constexpr int kToRise = -90;
  if (camera_moved) {
    moving_run_ = lengthened(moving_run_, time, kSlowMoving);
    if (moving_run_ >= kToFall) coarseness_ = std::min(coarseness_ + 1, kResolutions.size() - 1);
    if (moving_run_ <= kToRise && coarseness_ > 0) --coarseness_;
    if (moving_run_ >= kToFall || moving_run_ <= kToRise) moving_run_ = 0;
    return;
  }
  still_run_ = std::clamp(lengthened(still_run_, time, kSlowStill), 10 * kToRise, 6 * kToFall);
  if (still_run_ == 6 * kToFall) reflections_ = false;
  if (still_run_ == 10 * kToRise) reflections_ = true;
}

double Quality::moving_resolution() const {
  return kResolutions[coarseness_];
}

}  // namespace crokinole
