#pragma once

#include <vector>
#include "physics/material.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

/// In the player's language.
struct NamedBoard {
  std::string title;
  std::string about;
  Material material;
};

/// What New game lists: the named boards, the player's own if they have matched it, and `present`
/// if it is none of those.
std::vector<NamedBoard> boards_on_offer(const Settings& settings, const Material& present);

}  // namespace crokinole
