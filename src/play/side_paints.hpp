#pragma once

#include "src/scene/paints.hpp"
#include "src/store/roster.hpp"

namespace crokinole {

/// The sides' colours, from the wishes of the people at the table. Of partners, the first with a
/// wish has it.
Paints paints_at(const GameSetup& setup, const Roster& roster);

}  // namespace crokinole
