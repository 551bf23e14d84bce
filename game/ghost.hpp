#pragma once

#include <string>
#include <string_view>

#include "physics/units.hpp"

namespace crokinole {

/// The `bot` of a seat that a ghost holds.
inline constexpr std::string_view kGhostBot = "ghost";

/// What a ghost has of the person that it was made from, beside their hand and their style.
struct Ghost {
  /// Their name, or empty if they have none.
  std::string of;
  /// How well it chooses its shots, from 0 to 1: see ai/judgement.hpp.
  double judgement = 0;
  /// Where on the line it plays its open 20s from.
  Radians spot = 0;
  bool operator==(const Ghost&) const = default;
};

}  // namespace crokinole
