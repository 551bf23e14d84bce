#pragma once

#include "src/coach/advisor.hpp"
#include "src/ui/ui.hpp"

namespace crokinole {

// The cards about the shot being lined up. Each takes its room from `area`.

void draw_odds_card(const Canvas& canvas, Rect& area, const Odds& odds);

struct PowerReading {
  /// None when nobody is aiming.
  std::optional<MmPerSecond> speed;
  MmPerSecond open_twenty = 0;
  std::optional<MmPerSecond> last;
};

/// From the bottom of `area`.
void draw_power_card(const Canvas& canvas, Rect& area, const PowerReading& reading);

/// True if the player asks for the suggestion to be played.
bool draw_advice_card(const Ui& ui, Rect& area, const Advice& advice, std::size_t chosen);

}  // namespace crokinole
