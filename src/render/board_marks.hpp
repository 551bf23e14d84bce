#pragma once

#include "physics/hand.hpp"
#include "physics/material.hpp"
#include "physics/trace.hpp"
#include "rules/position.hpp"
#include "src/render/board_painter.hpp"

namespace crokinole {

enum class AimHelp : std::uint8_t { none, first_contact, whole_result };
inline constexpr std::array<std::string_view, 3> kAimHelpNames{"none", "first-contact",
                                                               "whole-result"};

/// Lines and signs drawn on the wood, in board coordinates.
struct BoardMarks {
  const Canvas& canvas;
  const BoardPainter& painter;
  BoardView view;

  /// The stretch of the outer line that the shooter may use.
  void arc(const Position& position) const;

  /// The aim line, with the cone that holds 95% of the hand's shots.
  void aim(const Position& position, const Shot& shot, const Hand& hand, const Material& material,
           AimHelp help) const;

  /// A gauge round the shooter while the player pulls, so that the eyes can stay on the board.
  /// `power` and `mark` run from 0 to 1.
  void gauge(Vec2 at, double power, double mark) const;

  /// The paths of a shot with no error, and ghosts where it leaves the discs.
  void result(const Position& position, const Shot& shot, const Material& material) const;

  /// Each moving disc's path up to `time`.
  void trails(const Trace& trace, Seconds time, const PerDisc<Side>& sides) const;

  /// Words on a small dark plate.
  void tag(Vec2 at, std::string_view text, Type type, Colour colour, double opacity = 1) const;
};

/// The side of each disc in a shot from this position, the shooter last.
PerDisc<Side> sides_in_shot(const Position& position);

}  // namespace crokinole
