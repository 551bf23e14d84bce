#pragma once

#include <string>
#include <vector>

#include "physics/material.hpp"
#include "physics/shot.hpp"
#include "rules/position.hpp"

namespace crokinole {

/// A shot that is chosen by stepping through a few lists, for a player who cannot see the board or
/// cannot point. It knows only what the eye would see, and nothing of which shot is good.
class StepAim {
 public:
  enum class Part : std::uint8_t { target, lane, cut, weight };

  /// At the nearest opposing disc, or else at the hole.
  StepAim(const Position& position, const Material& material);

  /// To the next choice for that part, and round again. A new target sets the others afresh.
  void step(Part part);
  [[nodiscard]] Shot shot() const;
  /// The present choice for that part. A target's also has its lane.
  [[nodiscard]] std::string words(Part part) const;

 private:
  struct Lane {
    Vec2 start;
    /// How many degrees of the line round it have a clear way to the target.
    int width = 0;
  };

  void take_target(std::size_t target);
  [[nodiscard]] Vec2 target() const;
  [[nodiscard]] bool at_hole() const { return targets_[target_] == position_.discs.size(); }
  [[nodiscard]] std::string lane_words() const;

  Position position_;
  Material material_;
  /// The opposing discs from the nearest, the hole, and the player's own discs. The hole is the
  /// index after the last disc.
  std::vector<DiscIndex> targets_;
  std::size_t target_ = 0;
  /// The shortest first.
  std::vector<Lane> lanes_;
  std::size_t lane_ = 0;
  std::size_t cut_ = 0;
  std::size_t weight_ = 0;
};

}  // namespace crokinole
