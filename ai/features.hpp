#pragma once

#include <cstdint>
#include <vector>

#include "ai/cast.hpp"
#include "ai/exposure.hpp"
#include "rules/referee.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

/// One fact about a position: a row of the network's first layer, and how strongly it holds.
struct Feature {
  /// The `weight` of one that just holds. None reaches four times that.
  static constexpr int kWhole = 8192;

  std::uint16_t row;
  std::int16_t weight;

  [[nodiscard]] float strength() const { return static_cast<float>(weight) / kWhole; }
  bool operator==(const Feature&) const = default;
};

using Features = InlineVector<Feature, 4 * kMaxDiscs + 128>;

/// A side as the next shooter counts them: its own is 0, and the next to play is 1.
inline Side relative_side(Side side, Side own, std::size_t sides) {
  return side >= own ? side - own : side + sides - own;
}

/// The rows that all modes share come first, and then the same rows for each relative side.
std::size_t feature_rows(Mode mode);

// An unfinished round, from the next shooter's seat. Changing a feature needs a new fit.

/// The discs and the score.
Features board_features(const Position& position, const Scores& points);
/// The table, who is still to shoot, and how well. It is the same after every shot from a position.
Features turn_features(const Position& position, const Cast& cast);

/// The part of the board where a disc lies.
struct Cell {
  int ring;
  int sector;
};

/// Gives `board_features` after any shot among one set of discs. Most of them do not move, so what
/// is known of each is kept, and only what the shot has changed is worked out.
class BoardMemory {
 public:
  /// `next` says whose turn it is after the shot.
  BoardMemory(const Discs& discs, const Position& next);

  /// `ruled` are the discs and the shooter as a shot has left them, which gives `next`.
  [[nodiscard]] Features features_after(const PerDisc<RuledDisc>& ruled, const Position& next,
                                        const Scores& points) const;

 private:
  /// A disc that has not moved.
  struct Resting {
    Vec2 at;
    Cell cell;
    /// The others that narrow any of its lanes.
    DiscSet blockers;
    /// Without those, and with them.
    Lanes bare;
    Lanes guarded;
  };

  /// An own disc is the target of the player after the next.
  [[nodiscard]] std::size_t view_of(Side side) const { return std::size_t{side == own_}; }

  Side own_;
  /// By view.
  std::array<Seat, 2> seats_;
  std::array<FinePlaces, 2> places_;
  std::vector<Resting> resting_;
};

}  // namespace crokinole
