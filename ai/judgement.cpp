#include "ai/judgement.hpp"

#include <cmath>

namespace crokinole {

Thinking thinking_with(double judgement, Style style, Radians spot) {
  constexpr double kLeastBudget = 100;
  constexpr double kMostBudget = 16000;
  constexpr double kLoosest = 12;
  return {.simulations = static_cast<int>(
              std::lround(kLeastBudget * std::pow(kMostBudget / kLeastBudget, judgement))),
          .craft = 0.45 * judgement,
          .looseness = kLoosest * square(1 - judgement),
          .style = style,
          .spot = spot};
}

}  // namespace crokinole
