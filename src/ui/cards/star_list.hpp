#pragma once

#include <optional>

#include "src/coach/tour.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

/// A line for each of a rival's stars: what earns it, and whether it is `owned`. With a `game`,
/// each also says how far that has come.
void add_stars(Form& form, const Rival& rival, const TourRecord::Stars& owned,
               const std::optional<TourGame>& game = std::nullopt);

}  // namespace crokinole
