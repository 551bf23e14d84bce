#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "physics/boards.hpp"

namespace crokinole {

/// The places that the tour visits, in order.
enum class Venue : std::uint8_t { kitchen, hall, club, championship };
inline constexpr std::array<std::string_view, 4> kVenueNames{"kitchen", "hall", "club",
                                                             "championship"};
inline constexpr std::array kVenues{Venue::kitchen, Venue::hall, Venue::club, Venue::championship};

constexpr Board board_at(Venue venue) {
  constexpr std::array kBoards{Board::old, Board::plain, Board::waxed, Board::tournament};
  return kBoards[static_cast<std::size_t>(venue)];
}

inline constexpr std::size_t kRivalsAtAVenue = 3;
/// `rival` is a place among the rivals, from 0 for the weakest.
constexpr Venue venue_of(std::size_t rival) {
  return kVenues.at(rival / kRivalsAtAVenue);
}
constexpr std::size_t first_rival_at(Venue venue) {
  return kRivalsAtAVenue * static_cast<std::size_t>(venue);
}

}  // namespace crokinole
