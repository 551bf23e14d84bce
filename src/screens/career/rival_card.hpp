#pragma once

#include "src/screens/services.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

/// A rival on the tour, as the current player meets it.
struct RivalCard {
  /// Its face, its habits, and the player's record against it.
  Form about;
  Form stars;
  /// The ways to play it, with the likeliest last.
  Controls buttons;
};
/// It is not `named` where a title does that.
RivalCard rival_card(const Services& services, const Rival& rival, const Statistics& statistics,
                     bool named);

}  // namespace crokinole
