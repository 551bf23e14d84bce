#pragma once

#include "physics/material.hpp"
#include "physics/outcome.hpp"
#include "physics/shot.hpp"
#include "physics/trace.hpp"

namespace crokinole {

/// Plays a whole shot on the Box2D table, which decides every real turn. `discs` must leave room
/// for the shooter. Safe to call from several threads.
Outcome play_on_table(const Discs& discs, const Shot& shot, const Material& material);

/// The same, and records the shot in `trace`.
Outcome play_on_table(const Discs& discs, const Shot& shot, const Material& material, Trace& trace);

}  // namespace crokinole
