#include "src/coach/measured_hand.hpp"

#include <span>

#include "ai/sampler.hpp"

namespace crokinole {

namespace {

/// Of each part of a miss: about that of a player whose timing is 90 ms out.
constexpr double kGuess = 0.37;
/// The guess counts as this many shots at first, and as none after kGuessLasts.
constexpr double kGuessWeight = 5;
constexpr double kGuessLasts = 25;

/// What misses are shares of. A stroke has no sway, and goes by the usual one.
Hand yardstick_of(const Technique& technique) {
  return (technique.traits().stroked ? Sway{} : technique.sway).as_hand();
}

}  // namespace

ShotError error_of_shot(const Shot& meant, const Shot& executed) {
  return {to_degrees(wrapped(angle_of(executed.velocity) - angle_of(meant.velocity))),
          std::log(executed.speed() / meant.speed())};
}

std::optional<Shot> meant_shot(const Position& before, const Turn& turn) {
  constexpr ShotError kWidestOpenTwenty{20, 1.2};
  if (turn.forfeited()) return std::nullopt;
  if (!turn.technique.traits().stroked) return turn.intended;
  const Shot open = shot_towards(turn.executed.start, {0, 0},
                                 twenty_weight(glm::length(turn.executed.start), turn.material));
  const ShotError error = error_of_shot(open, turn.executed);
  const bool plausible = std::abs(error.angle) < kWidestOpenTwenty.angle &&
                         std::abs(error.speed) < kWidestOpenTwenty.speed;
  return before.discs.empty() && plausible ? std::optional(open) : std::nullopt;
}

std::optional<Miss> miss_of(const Position& before, const Turn& turn) {
  const std::optional<Shot> meant = meant_shot(before, turn);
  const Hand swing = yardstick_of(turn.technique);
  if (!meant || !turn.technique.traits().own_error || swing.angle < 0.3 || swing.speed < 0.02)
    return std::nullopt;
  const ShotError error = error_of_shot(*meant, turn.executed);
  return glm::clamp(Miss(error.angle / swing.angle_at(meant->speed()), error.speed / swing.speed),
                    -3.0, 3.0);
}

void add_miss(Misses& misses, Miss miss) {
  misses.push_back(miss);
  if (misses.size() > kMostMisses) misses.erase(misses.begin());
}

Misses misses_in(const Game& game, Player player, Release release) {
  Misses misses;
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    const Position& before = game.tree.before(node).position;
    if (before.player() != player || game.tree.turn(node).technique.release != release) continue;
    if (const std::optional<Miss> miss = miss_of(before, game.tree.turn(node)))
      add_miss(misses, *miss);
  }
  return misses;
}

Hand measured_hand(const Technique& technique, const Misses& misses) {
  const auto count = static_cast<double>(misses.size());
  const double guess_weight = kGuessWeight * std::max(0.0, 1 - count / kGuessLasts);
  Vec2 squares(guess_weight * square(kGuess));
  for (const Miss& miss : misses) squares += miss * miss;
  // One mistake of timing makes both parts of a timed miss, so pooling them halves the noise.
  if (technique.traits().sways) squares = Vec2((squares.x + squares.y) / 2);
  Hand hand = yardstick_of(technique);
  hand.angle = std::min(hand.angle * std::sqrt(squares.x / (count + guess_weight)),
                        kHandFields[0].range.high);
  hand.speed = std::min(hand.speed * std::sqrt(squares.y / (count + guess_weight)),
                        kHandFields[1].range.high);
  return hand;
}

bool keeps_missing(const Misses& misses) {
  constexpr std::size_t kLatest = 12;
  // A blind release has a mean square of a half.
  constexpr double kPoor = 0.33;
  if (misses.size() < kLatest) return false;
  double squares = 0;
  for (const Miss& miss : std::span(misses).last(kLatest)) squares += length_squared(miss);
  return squares / kLatest > kPoor;
}

}  // namespace crokinole
