#include "src/play/hints.hpp"

#include "game/session.hpp"

#include <utility>

namespace crokinole {

void Hints::look(const Game& game) {
  situation_ = situation_at(game, game.cursor);
  advisor_.start({situation_, seed_for(game, Purpose::odds)});
}

std::optional<Shot> Hints::update(const Game& game, Seconds elapsed, Seconds delay) {
  waited_ += elapsed;
  if ((looking() || !advice_.empty()) && situation_ != situation_at(game, game.cursor)) {
    // One that was lined up is lined up afresh.
    if (std::exchange(asked_, false)) presses_ = 1;
    advice_.clear();
    chosen_ = 0;
    look(game);
  }
  if (!looking() && advice_.empty() && (wanted() || (expected(delay) && waited_ > delay)))
    look(game);
  if (std::optional<Advice> advice = advisor_.take()) advice_ = std::move(*advice);
  if (advice_.empty() || !wanted()) return std::nullopt;
  // The first press lines up the first hint, even if that came unasked.
  const std::size_t steps = std::exchange(presses_, 0) - (std::exchange(asked_, true) ? 0 : 1);
  chosen_ = (chosen_ + steps) % advice_.size();
  return shot();
}

bool Hints::dismiss() {
  if (advice_.empty()) return std::exchange(presses_, 0) > 0;
  reset();
  return dismissed_ = true;
}

void Hints::reset() {
  if (looking()) presses_ = 0;
  advisor_.cancel();
  advice_.clear();
  chosen_ = 0;
  waited_ = 0;
  asked_ = dismissed_ = false;
}

}  // namespace crokinole
