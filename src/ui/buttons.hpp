#pragma once

#include "src/ui/widgets.hpp"

namespace crokinole {

// Rows of buttons.

/// The most, up to `wanted`, that can share a row of this width with no label cut short.
std::size_t buttons_across(const Canvas& canvas, Units width, std::span<const Control> buttons,
                           std::size_t wanted);
Units buttons_height(std::size_t buttons, std::size_t across);

/// Fills `area` with even rows, the shorter ones first.
void draw_buttons(const Ui& ui, Rect area, std::span<const Control> buttons, std::size_t across);

}  // namespace crokinole
