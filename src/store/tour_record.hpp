#pragma once

#include <array>
#include <optional>

#include "ai/rivals.hpp"
#include "game/json_fwd.hpp"
#include "game/technique.hpp"
#include "game/venue.hpp"

namespace crokinole {

/// A rival's stars are for a win, and for each of its two tasks.
inline constexpr std::size_t kStarsEach = 3;
inline constexpr std::size_t kWinStar = 0;
inline constexpr std::size_t kAllStars = kRivalCount * kStarsEach;

/// The stars that a person has, which are a part of their statistics. Rivals go by their places.
struct TourRecord {
  /// The hardest footing on which each was earned, if any.
  using Stars = std::array<std::optional<Footing>, kStarsEach>;
  std::array<Stars, kRivalCount> stars{};

  [[nodiscard]] bool has_beaten(std::size_t rival) const {
    return stars[rival][kWinStar].has_value();
  }
  /// The first that is still to be beaten, and so the last that may be played for stars.
  /// kRivalCount once there is none.
  [[nodiscard]] std::size_t next_rival() const;
  /// The same, but then the strongest.
  [[nodiscard]] const Rival& rival_to_play() const;
  [[nodiscard]] bool may_enter_cup(Venue venue) const {
    return next_rival() >= first_rival_at(venue) + kRivalsAtAVenue;
  }
  [[nodiscard]] bool is_open(std::size_t rival) const { return rival <= next_rival(); }
  /// Of so many rivals, from the `first`.
  [[nodiscard]] std::size_t count(std::size_t first = 0, std::size_t rivals = kRivalCount) const;

  void award(std::size_t rival, std::size_t star, Footing footing);
  /// A win over the level at this place stands for one over each rival that is rated below it.
  void award_level(std::size_t level, Footing footing);
  void merge(const TourRecord& other);
  bool operator==(const TourRecord&) const = default;
};

class LenientReader;

/// From a statistics file. The ladders of earlier releases become the matching wins.
TourRecord read_tour(LenientReader& file);
/// Adds the record's member to such a file.
void write_tour(const TourRecord& record, Json& file);

}  // namespace crokinole
