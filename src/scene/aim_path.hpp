#pragma once

#include <vector>

#include "physics/material.hpp"
#include "physics/shot.hpp"
#include "rules/position.hpp"

namespace crokinole {

/// Where a shot with no error takes the shooter, up to its first contact.
struct AimPath {
  /// From the start. It bends where the disc skips over the hole.
  std::vector<Vec2> points;
  enum class End : std::uint8_t { contact, rest, hole, ditch } end = End::rest;
};
AimPath aim_path(const Position& position, const Shot& shot, const Material& material);

/// Where the ring of a held shot closes: at its first contact, in the hole, or where it stops or
/// leaves the board.
Vec2 arrival_of(const Position& position, const Shot& shot, const Material& material);

}  // namespace crokinole
