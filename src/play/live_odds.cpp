#include "src/play/live_odds.hpp"

namespace crokinole {

bool LiveOdds::update(const Situation& situation, const Shot& shot) {
  constexpr int kEachFrame = Trials::kCount / 4;
  const auto current = [&] {
    return work_ && work_->trials().shot() == shot && work_->trials().situation() == situation;
  };
  if (finished_ && !current()) {
    work_ = std::make_unique<Spreading>(situation, shot);
    finished_ = false;
  }
  if (finished_) return false;
  // The first are wanted at once, or their card would appear late.
  if (const std::optional<Spread> spread = work_->run(shown_ ? kEachFrame : Trials::kCount)) {
    shown_ = spread->appraisal;
    finished_ = true;
  }
  return !finished_ || !current();
}

}  // namespace crokinole
