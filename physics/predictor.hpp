#pragma once

#include <cstdint>

#include "physics/material.hpp"
#include "physics/outcome.hpp"
#include "physics/shot.hpp"

namespace crokinole {

/// The bots' simulator: the table's physics solved from event to event, without Box2D.
/// `discs` must leave room for the shooter.
Outcome predict(const Discs& discs, const Shot& shot, const Material& material);

/// What predicting costs, in steps of about one look at a pair of moving discs. Unlike time, it is
/// the same on every run.
using Work = std::int64_t;

/// The same, and adds what it cost to `work`. A shot that costs `most` is cut short, with each disc
/// where it then is.
Outcome predict_counting(const Discs& discs, const Shot& shot, const Material& material, Work most,
                         Work& work);

}  // namespace crokinole
