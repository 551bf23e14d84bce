#pragma once

#include "src/screens/screen_host.hpp"

namespace crokinole {

/// What is wrong with the frame that was drawn last: text or targets that are too small, cut off or
/// overlapping, or anything that lies on the board. Sizes are in the device's own units.
std::vector<std::string> layout_faults(const ScreenHost& app);

/// In the made-up language: each text of that frame, and each control's label or value, that has
/// English letters which are no part of `own_words`. A lone letter is a key's name.
std::vector<std::string> english_left(ScreenHost& app, std::string_view own_words);

}  // namespace crokinole
