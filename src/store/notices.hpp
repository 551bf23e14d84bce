#pragma once

#include <string>
#include <vector>

namespace crokinole {

/// Messages for the player, shown for a while at the top of the window.
using Notices = std::vector<std::string>;

}  // namespace crokinole
