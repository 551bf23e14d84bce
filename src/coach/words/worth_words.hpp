#pragma once

#include <string>

#include "rules/scoring.hpp"

namespace crokinole {

/// As a percentage, which is "0%" or "100%" only where it is certain.
std::string chance_words(Probability chance);

/// A lead in whole points, with its sign.
std::string margin_words(double lead);

}  // namespace crokinole
