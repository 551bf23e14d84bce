#pragma once

#include <string>
#include <string_view>

#include "physics/hand.hpp"

namespace crokinole {

/// The `bot` of a seat that a ghost holds.
inline constexpr std::string_view kGhostBot = "ghost";

/// A bot that errs and chooses as a person does. Its link holds just this.
struct Ghost {
  /// Their name, or empty if they have none.
  std::string of;
  Hand hand;
  /// The name of a style, or empty for none.
  std::string style;
  /// How well it chooses its shots, from 0 to 1: see ai/judgement.hpp.
  double judgement = 0;
  /// Where on the line it plays its open 20s from.
  Radians spot = 0;
  bool operator==(const Ghost&) const = default;
};

}  // namespace crokinole
