#pragma once

#include "src/coach/tour.hpp"
#include "src/store/statistics.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

/// A venue on the tour: its board, its three rivals with their stars, and its cup.
struct VenueCard {
  Venue venue = Venue::kitchen;
  TourRecord record;
  /// The place of the rival that stands out.
  std::size_t chosen = 0;
  Setter<std::size_t> choose;
  bool cup_won = false;
  /// Its label says how the cup stands.
  Control cup;
};

void add_venue_card(Form& form, VenueCard card);
/// For a window that shows one venue at a time: a button with its colour, its stars and any cup.
Control venue_tab(Venue venue, const Statistics& statistics, bool chosen, Callback choose);

}  // namespace crokinole
