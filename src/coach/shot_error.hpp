#pragma once

#include "game/turn.hpp"

namespace crokinole {

/// What a shot was meant to be. A flick at the hole of an empty board is taken for an open 20,
/// unless it plainly was not one. Any other needs a chosen aim.
std::optional<Shot> meant_shot(const Position& before, const Turn& turn);

/// How a shot left: anticlockwise of its line, and heavier, as the logarithm of speed.
struct ShotError {
  Degrees angle = 0;
  double speed = 0;
};
ShotError error_of_shot(const Shot& meant, const Shot& executed);

}  // namespace crokinole
