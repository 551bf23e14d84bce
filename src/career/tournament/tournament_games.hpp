#pragma once

// OLD: this whole file.
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
