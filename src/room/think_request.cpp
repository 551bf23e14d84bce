#include "src/room/think_request.hpp"

#include <utility>

#include "src/platform/stopwatch.hpp"

namespace crokinole {

Thought ThinkRequest::run(const std::stop_token& stop) const {
  Bot thinker = bot_of({.bot = bot});
  thinker.thinking = thinking;
  const Stopwatch clock;
  Decision decision = decide(thinker, situation, seed, stop);
  return {std::move(decision), clock.elapsed()};
}

}  // namespace crokinole
