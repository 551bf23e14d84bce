#pragma once

#include <array>
#include <string_view>
#include "physics/material.hpp"

namespace crokinole {

/// What a player can measure on their own board, with a ruler and a stopwatch.
struct BoardMeasures {
  /// One free slide, from the flick to the stop.
  Millimetres slide_length = 500;
  Seconds slide_time = 1.01;
  /// How far each disc goes on after a dead-straight hit.
  Millimetres shooter_slide = 5;
  Millimetres target_slide = 400;
  bool wooden_pegs = false;

  bool operator==(const BoardMeasures&) const = default;
};

/// One of those numbers, for the code that reads, writes or edits them all.
struct MeasureField {
  std::string_view name;
  double BoardMeasures::* value;
  Range range;
};

inline constexpr std::array<MeasureField, 4> kMeasureFields{{
    {"slide_length", &BoardMeasures::slide_length, {100, 650}},
    {"slide_time", &BoardMeasures::slide_time, {0.3, 2.5}},
    {"shooter_slide", &BoardMeasures::shooter_slide, {0, 50}},
    {"target_slide", &BoardMeasures::target_slide, {100, 600}},
}};

/// The table that slides and bounces so. What cannot be measured at home is a named board's: the
/// hole and the discs' grip are `tournament`'s, and so are the pegs, or else `old`'s.
Material matched_board(const BoardMeasures& measures);

}  // namespace crokinole
