#include "src/bots/think_request.hpp"

#include <utility>

#include "src/platform/stopwatch.hpp"

namespace crokinole {

Bot bot_of(const Controller& who) {
  Bot bot = find_bot(who.bot).value_or(strongest_bot());
  if (who.samples > 0) bot.thinking.simulations = who.samples;
  return bot;
}

Thought ThinkRequest::run(const std::stop_token& stop) const {
  Bot thinker = bot_of({.bot = bot});
  thinker.thinking = thinking;
  const Stopwatch clock;
  Decision decision = decide(thinker, situation, seed, stop);
  return {std::move(decision), clock.elapsed()};
}

}  // namespace crokinole
