#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// The questions that settle who someone is.

/// Asks whether two players are one person, and joins them if so. `next` follows either answer.
void ask_to_join(const Services& services, ProfileId kept, ProfileId other,
                 const std::function<void(bool joined)>& next);

/// Gives `use` the person who has typed this as their own name. If it is a new one, and whoever has
/// played here so far has none, it first asks whether that is them.
void with_own_name(const Services& services, const std::string& name,
                   const std::function<void(const Controller&)>& use);

}  // namespace crokinole
