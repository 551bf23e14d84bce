#pragma once

#include <optional>
#include "ai/style.hpp"

namespace crokinole {

/// What a search ranks shots by.
enum class Outlook : std::uint8_t { points, winning };

/// A number of points in an outlook's own measure.
constexpr double merit_of(double points, Outlook outlook) {
  // In an even round, a 20 is worth about a sixth of it.
  constexpr Probability kChancePerPoint = 0.008;
  return outlook == Outlook::points ? points : points * kChancePerPoint;
}

/// What the evaluator knows of how well a player chooses shots. See Thinking.
struct Choosing {
  int simulations = 0;
  Outlook outlook = Outlook::winning;
  double looseness = 0;
  std::optional<Radians> spot;
  /// Only the chance of the game allows for it.
  Style style = Style::balanced;

  bool operator==(const Choosing&) const = default;
};

/// How far forward or back of the line's middle a search starts its shots.
enum class StartDepth : std::uint8_t { middle, any, mostly_front };

/// How hard and how well a search thinks.
struct Thinking {
  /// The budget. It is counted in simulations, so a search gives the same shot on any machine
  /// speed.
  int simulations = 40000;
  Outlook outlook = Outlook::winning;
  /// The share of samples kept for ricochets, doubles, combinations, caroms and quiet shots.
  double craft = 0.45;
  /// 2 checks a round's next-to-last shot against a searched reply.
  int depth = 1;
  /// In points. A shot that is worse than the best by this much is played about a third as often.
  double looseness = 0;
  Style style = Style::balanced;
  /// Where on the line it plays its open 20s from, while the lane is clear. Without it, anywhere.
  std::optional<Radians> spot;
  /// Whether it starts forward and back of the line's middle.
  bool off_line = true;

  /// Only one who always plays the best shot takes pains to gain the last millimetre.
  [[nodiscard]] StartDepth start_depth() const {
    if (!off_line) return StartDepth::middle;
    return looseness > 0 ? StartDepth::any : StartDepth::mostly_front;
  }
  [[nodiscard]] Choosing choosing() const { return {simulations, outlook, looseness, spot, style}; }
  bool operator==(const Thinking&) const = default;
};

}  // namespace crokinole
