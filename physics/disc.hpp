#pragma once

#include <cstddef>

#include "physics/inline_vector.hpp"
#include "physics/units.hpp"

namespace crokinole {

/// Whose a disc is, from 0. Partners share a side.
using Side = std::size_t;

/// A disc's place in a list of discs. In the result of a shot, the shooter is last.
using DiscIndex = std::size_t;

/// The most discs on the board at once, the shooter included: four sides of twelve.
inline constexpr std::size_t kMaxDiscs = 48;

struct Disc {
  Vec2 at;
  Side side;

  bool operator==(const Disc&) const = default;
};

template <typename Item>
using PerDisc = InlineVector<Item, kMaxDiscs>;

using Discs = PerDisc<Disc>;

}  // namespace crokinole
