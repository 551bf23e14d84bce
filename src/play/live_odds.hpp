#pragma once

#include <memory>

#include "src/coach/spread.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// The odds of the shot that is being aimed. As the aim moves they are worked out over a few
/// frames, so that none is held up.
class LiveOdds {
 public:
  /// Returns whether they have still to catch up with the aim.
  bool update(const Situation& situation, const Shot& shot);
  void clear() { *this = {}; }
  [[nodiscard]] const std::optional<Appraisal>& shown() const { return shown_; }

 private:
  std::unique_ptr<Spreading> work_;
  bool finished_ = true;
  std::optional<Appraisal> shown_;
};

}  // namespace crokinole
