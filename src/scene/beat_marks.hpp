#pragma once

#include "physics/material.hpp"
#include "physics/shot.hpp"
#include "rules/position.hpp"
#include "src/scene/board_scene.hpp"

namespace crokinole {

/// The reward for a perfect release, `time` into its shot: rings that spread from its start, and a
/// golden trail. With no time, it holds still.
void mark_perfect_release(Marks& marks, const Trace& trace, std::optional<Seconds> time);

}  // namespace crokinole
