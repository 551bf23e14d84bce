#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "physics/material.hpp"

namespace crokinole {

/// The boards that have names. The bounce and grip of `tournament` are from two filmed shots, and
/// `waxed` and `old` are estimates in proportion to it.
enum class Board : std::uint8_t { plain, tournament, waxed, old };
inline constexpr std::array<std::string_view, 4> kBoardNames{"plain", "tournament", "waxed", "old"};

/// The window's, for games, drills and the lesson. The command line's is `plain`.
inline constexpr Board kUsualBoard = Board::tournament;

constexpr Material material_of(Board board) {
  constexpr std::array<Material, kBoardNames.size()> kBoards{{
      {},
      {.peg_restitution = 0.9, .disc_grip = 0.08, .peg_grip = 0.4, .hole = HoleRule::lipped},
      {.friction = 0.065,
       .disc_restitution = 0.83,
       .peg_restitution = 0.93,
       .disc_grip = 0.06,
       .peg_grip = 0.4,
       .hole = HoleRule::lipped},
      // Its pegs are bare wood, which is deader than rubber and grips less.
      {.friction = 0.16,
       .disc_restitution = 0.72,
       .peg_restitution = 0.64,
       .disc_grip = 0.12,
       .peg_grip = 0.2,
       .hole = HoleRule::lipped},
  }};
  return kBoards[static_cast<std::size_t>(board)];
}

}  // namespace crokinole
