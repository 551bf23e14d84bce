#pragma once

#include "ai/strategist.hpp"
#include "physics/boards.hpp"

namespace crokinole {

enum class Method : std::uint8_t { random, classic, search };

/// Every bot is the same pipeline with different parts.
struct Bot {
  std::string_view name;
  /// Who plays like this. Empty for a bot that is not a level.
  MessageId plays_like;
  Method method = Method::search;
  Hand hand;
  /// For `classic`, `simulations` is the number of samples.
  Thinking thinking;

  [[nodiscard]] bool is_level() const { return !plays_like.english.empty(); }
};

/// The five levels, weakest first, then `classic`, `greedy`, `random` and the rivals.
std::span<const Bot> all_bots();
inline constexpr std::size_t kLevels = 5;
inline std::span<const Bot> levels() {
  return all_bots().first(kLevels);
}
/// The middle level, and its hand, of which each rival's is a multiple.
inline const Bot& club_bot() {
  return levels()[kLevels / 2];
}
inline constexpr Hand kClubHand{.angle = 1.68, .speed = 0.086, .growth = 1};
inline const Bot& strongest_bot() {
  return levels().back();
}

/// By its lower-case name.
std::optional<Bot> find_bot(std::string_view name);

/// The level whose hand sinks open 20s most nearly as often.
const Bot& level_like(const Hand& hand);

/// How the evaluator should expect a bot to choose.
Choosing choosing_of(const Bot& bot);

/// The bot's intended shot, before error, for a player who has a disc left. Where the
/// situation does not say how they choose, players with the shooter's hand are taken to be this
/// bot.
Decision decide(const Bot& bot, const Situation& given, Seed seed,
                const std::stop_token& stop = {});

/// Enough for a rate that is good to half a point.
inline constexpr int kRateTrials = 4000;
/// How often a hand sinks the plain open 20: straight at the hole, at the best weight.
Probability open_twenty_rate(const Hand& hand, const Material& material = material_of(kUsualBoard),
                             int trials = kRateTrials);

}  // namespace crokinole
