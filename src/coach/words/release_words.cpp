#include "src/coach/words/release_words.hpp"

#include <fmt/format.h>

#include "game/swing.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/game_words.hpp"

namespace crokinole {

namespace {

/// The least errors that are called a touch, a plain one, and a bad one.
using Grades = std::array<double, 3>;
constexpr Grades kAngleGrades{0.55, kCleanAngle, 4};
constexpr Grades kSpeedGrades{0.03, 0.09, 0.22};

std::string graded(double error, const Grades& grades, std::string_view more, std::string_view less,
                   std::string_view plain, std::string_view very) {
  const std::string way(error > 0 ? more : less);
  if (std::abs(error) < grades[0]) return "";
  if (std::abs(error) < grades[1]) return "a touch " + way;
  return fmt::format("{} {}", std::abs(error) < grades[2] ? plain : very, way);
}

}  // namespace

ReleaseVerdict release_verdict(const Position& before, const Turn& turn) {
  const std::optional<Shot> meant = meant_shot(before, turn);
  if (!meant) return {fmt::format("Flicked at {:.2f} m/s", turn.executed.speed() / 1000)};
  const ShotError error = error_of_shot(*meant, turn.executed);
  const std::string line = graded(error.angle, kAngleGrades, "left", "right", "wide", "far");
  const std::string weight = graded(error.speed, kSpeedGrades, "heavy", "light", "too", "very");
  if (!line.empty() || !weight.empty())
    return {capitalised(line + (line.empty() || weight.empty() ? "" : ", ") + weight)};
  const bool earned = footing_of(turn.technique, turn.hand) < Footing::dice;
  return {earned ? "Perfect" : "True", earned};
}

}  // namespace crokinole
