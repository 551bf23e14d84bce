#pragma once

// OLD: this whole file.
#include "src/career/practice/drill_sets.hpp"
#include "src/career/practice/puzzle_sets.hpp"
