#pragma once

#include <string>
#include <vector>

namespace crokinole {

/// Sentences in the player's language, shown for a while at the top of the window.
using Notices = std::vector<std::string>;

}  // namespace crokinole
