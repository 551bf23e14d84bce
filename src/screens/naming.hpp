#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// The questions that settle who someone is.

/// Asks whether two players are one person, and joins them if so. `next` follows either answer.
void ask_to_join(Context& context, ProfileId kept, ProfileId other,
                 const std::function<void(Context&, bool joined)>& next);

/// Gives `use` the person who has typed this as their own name. If it is a new one, and whoever has
/// played here so far has none, it first asks whether that is them.
void with_own_name(Context& context, const std::string& name,
                   const std::function<void(Context&, const Controller&)>& use);

}  // namespace crokinole
