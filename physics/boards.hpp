#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "physics/material.hpp"

namespace crokinole {

/// The boards that have names. Every figure is an estimate.
enum class Board : std::uint8_t { plain, tournament, waxed, old };
inline constexpr std::array<std::string_view, 4> kBoardNames{"plain", "tournament", "waxed", "old"};

/// The window's, for games, drills and the lesson. The command line's is `plain`.
inline constexpr Board kUsualBoard = Board::tournament;

constexpr Material material_of(Board board) {
  constexpr std::array<Material, kBoardNames.size()> kBoards{{
      {},
      {.disc_grip = 0.12, .peg_grip = 0.4},
      {.friction = 0.065,
       .disc_restitution = 0.83,
       .peg_restitution = 0.72,
       .disc_grip = 0.09,
       .peg_grip = 0.4},
      // Its pegs are bare wood, which is deader than rubber and grips less.
      {.friction = 0.16,
       .disc_restitution = 0.72,
       .peg_restitution = 0.5,
       .disc_grip = 0.18,
       .peg_grip = 0.2},
  }};
  return kBoards[static_cast<std::size_t>(board)];
}

}  // namespace crokinole
