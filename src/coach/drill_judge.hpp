#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "game/drill.hpp"

namespace crokinole {

/// A disc less exposed than this counts as hidden.
inline constexpr float kNextToNoLane = 0.12F;

bool goal_met(const Goal& goal, const Position& before, const Ruling& ruling, const Trace& trace);

/// The bot's best shot at a drill with this hand, on this board. Its value is the chance of meeting
/// the goal.
Appraisal solve_drill(const Drill& drill, const Hand& hand, const Material& material,
                      const std::stop_token& stop = {});

}  // namespace crokinole
