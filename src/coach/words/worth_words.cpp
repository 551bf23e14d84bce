#include "src/coach/words/worth_words.hpp"

#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"

namespace crokinole {

std::string chance_words(Probability chance) {
  constexpr Probability kRounding = 1e-12;
  if (chance > kRounding && chance <= 0.005) return "<" + percent(0.01);
  if (chance < 1 - kRounding && chance >= 0.995) return ">" + percent(0.99);
  return percent(chance);
}

std::string margin_words(double lead) {
  const long points = std::lrint(lead);
  return points == 0 ? "0" : fmt::format("{:+}", points);
}

}  // namespace crokinole
