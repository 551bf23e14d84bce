#pragma once

#include "src/window/app.hpp"

namespace crokinole {

/// What is wrong with the frame that was drawn last: text or targets that are too small, cut off or
/// overlapping, or anything that lies on the board. Sizes are in the device's own units.
std::vector<std::string> layout_faults(const App& app);

}  // namespace crokinole
