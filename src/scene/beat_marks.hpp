#pragma once

#include "physics/material.hpp"
#include "physics/shot.hpp"
#include "rules/position.hpp"
#include "src/scene/board_scene.hpp"

namespace crokinole {

/// Where the ring of a held shot closes: at its first contact, in the hole, or where it stops or
/// leaves the board.
Vec2 arrival_of(const Position& position, const Shot& shot, const Material& material);

/// The reward for a perfect release, `time` into its shot: rings that spread from its start, and a
/// golden trail. With no time, it holds still.
void mark_perfect_release(Marks& marks, const Trace& trace, std::optional<Seconds> time);

}  // namespace crokinole
