#pragma once

#include "src/ui/widgets.hpp"

namespace crokinole {

struct Button {
  std::string label;
  std::function<void()> action;
  Look look = Look::plain;
  /// Esc and the gamepad's B also press it.
  bool back = false;
};
using Buttons = std::vector<Button>;

/// How many rows the buttons take, with at most `across` in each.
std::size_t rows_for(std::size_t buttons, std::size_t across);
/// The height of that many rows.
Units rows_height(std::size_t rows);

/// Fills `area` with even rows, the shorter ones first, and runs the action of one that is pressed.
void draw_buttons(Widgets& widgets, Rect area, std::span<const Button> buttons, std::size_t across);
/// The same in a flow, folding to fewer across where they would be narrower than `least`.
void draw_buttons(Widgets& widgets, Flow& flow, const Buttons& buttons, std::size_t across,
                  Units least = 120);

}  // namespace crokinole
