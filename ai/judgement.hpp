#pragma once

#include "ai/thinking.hpp"

namespace crokinole {

/// How a player thinks whose judgement is from 0, for one who plays almost the first shot that they
/// see, to 1, for one who chooses like an expert.
Thinking thinking_with(double judgement, Style style, Radians spot);

}  // namespace crokinole
