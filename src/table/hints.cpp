#include "src/table/hints.hpp"

#include <utility>

namespace crokinole {

void Hints::look(const Game& game) {
  if (!looking())
    advisor_.start({situation_at(game, game.cursor),
                    Random::derive(game.setup.seed, game.tree.size(), Purpose::odds)});
}

std::optional<Shot> Hints::ask(const Game& game) {
  // One that came unasked is lined up first.
  if (std::exchange(asked_, true) && !advice_.empty()) chosen_ = (chosen_ + 1) % advice_.size();
  if (advice_.empty()) look(game);
  return shot();
}

std::optional<Shot> Hints::update(const Game& game, Seconds elapsed, Seconds delay) {
  waited_ += elapsed;
  if (expected(delay) && waited_ > delay) look(game);
  std::optional<Advice> advice = advisor_.take();
  if (!advice) return std::nullopt;
  advice_ = std::move(*advice);
  return asked_ ? shot() : std::nullopt;
}

bool Hints::dismiss() {
  if (advice_.empty()) return false;
  reset();
  return dismissed_ = true;
}

void Hints::reset() {
  advisor_.cancel();
  advice_.clear();
  chosen_ = 0;
  waited_ = 0;
  asked_ = dismissed_ = false;
}

}  // namespace crokinole
