#pragma once

#include <cstdint>
#include <tuple>

#include "physics/disc.hpp"

namespace crokinole {

enum class Ending : std::uint8_t { surface, hole, ditch };

struct DiscOutcome {
  /// Where the disc stopped, sank or left the surface.
  Vec2 at;
  Ending ending;
  /// The shooter, or a disc that was struck.
  bool in_play;
  /// It met another disc while on or past the outer line. A shooter that is still leaving its start
  /// has not.
  bool hit_on_line;
  /// With discs and pegs. The count stops at 255.
  std::uint8_t impacts;

  // OLD: both of these, <tuple>, and the two specialisations below.
  template <std::size_t Index>
  [[nodiscard]] auto& get() {
    return std::get<Index>(std::tie(at, ending, in_play));
  }
  template <std::size_t Index>
  [[nodiscard]] const auto& get() const {
    return std::get<Index>(std::tie(at, ending, in_play));
  }

  bool operator==(const DiscOutcome&) const = default;
};

/// What a shot did to each disc, in the order given and with the shooter last.
using Outcome = PerDisc<DiscOutcome>;

/// Both simulators stop every disc where it is after this many steps. Real shots need far fewer.
inline constexpr int kMaxSteps = 20000;

}  // namespace crokinole

template <>
struct std::tuple_size<crokinole::DiscOutcome> : std::integral_constant<std::size_t, 3> {};
template <std::size_t Index>
struct std::tuple_element<Index, crokinole::DiscOutcome>
    : std::tuple_element<Index, std::tuple<crokinole::Vec2, crokinole::Ending, bool>> {};
