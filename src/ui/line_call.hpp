#pragma once

#include "src/ui/ui.hpp"

namespace crokinole {

/// A magnified look at a disc that rests close to a line, with the verdict.
void draw_line_call(const Ui& ui, const BoardView& view, const Disc& disc);

}  // namespace crokinole
