#pragma once

#include "physics/material.hpp"
#include "physics/outcome.hpp"
#include "physics/shot.hpp"

namespace crokinole {

/// The bots' simulator: the table's physics solved from event to event, without Box2D.
/// `discs` must leave room for the shooter.
Outcome predict(const Discs& discs, const Shot& shot, const Material& material);

}  // namespace crokinole
