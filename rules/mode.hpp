#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <algorithm>
#include "physics/disc.hpp"

namespace crokinole {

/// Someone who shoots, numbered from 0. A player has a seat and a side.
using Player = std::size_t;

inline constexpr std::size_t kMaxPlayers = 4;
inline constexpr std::size_t kMaxSides = 4;
inline constexpr int kMostDiscsEach = 12;

template <typename Item>
using PerPlayer = std::array<Item, kMaxPlayers>;
template <typename Item>
using PerSide = std::array<Item, kMaxSides>;

/// In the order of play: clockwise, seen from above.
enum class Seat : std::uint8_t { south, west, north, east };

enum class Mode : std::uint8_t { singles, doubles, two_v_one, three, four };
inline constexpr std::array<std::string_view, 5> kModeNames{"singles", "doubles", "two-v-one",
                                                            "three", "four"};
inline constexpr std::array<Mode, 5> kModes{Mode::singles, Mode::doubles, Mode::two_v_one,
                                            Mode::three, Mode::four};

/// An enumerator's place in its table of names or facts.
template <typename Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

/// Who sits where, for whom, and in what order they shoot.
struct Lineup {
  std::size_t players;
  std::size_t sides;
  /// The length of `order`. A player with two places in it has twice the discs.
  std::size_t turns;
  int usual_discs;
  PerPlayer<Seat> seat;
  PerPlayer<Side> side;
  std::array<Player, 4> order;

  [[nodiscard]] int players_on(Side which) const {
    return static_cast<int>(std::count(side.begin(), side.begin() + players, which));
  }
};

inline constexpr std::array<Lineup, 5> kLineups{{
    {2, 2, 2, 8, {Seat::south, Seat::north}, {0, 1}, {0, 1}},
    {4, 2, 4, 6, {Seat::south, Seat::west, Seat::north, Seat::east}, {0, 1, 0, 1}, {0, 1, 2, 3}},
    {3, 2, 4, 6, {Seat::south, Seat::west, Seat::east}, {0, 1, 1}, {0, 1, 0, 2}},
    {3, 3, 3, 8, {Seat::south, Seat::west, Seat::east}, {0, 1, 2}, {0, 1, 2}},
    {4, 4, 4, 6, {Seat::south, Seat::west, Seat::north, Seat::east}, {0, 1, 2, 3}, {0, 1, 2, 3}},
}};

constexpr const Lineup& lineup_of(Mode mode) {
  return kLineups[index_of(mode)];
}

/// The usual one for that many players.
constexpr Mode mode_for(std::size_t players) {
  if (players <= 2) return Mode::singles;
  return players == 3 ? Mode::three : Mode::doubles;
}

/// The unit vector from the hole to the middle of a seat's arc.
inline Vec2 seat_direction(Seat seat) {
  constexpr std::array<Vec2, 4> kDirections{Vec2{0, -1}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{1, 0}};
  return kDirections[index_of(seat)];
}

}  // namespace crokinole
