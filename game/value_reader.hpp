#pragma once

#include "game/json_reader.hpp"
#include "game/technique.hpp"
#include "game/venue.hpp"
#include "physics/hand.hpp"
#include "physics/material.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

// Readers for the JSON forms that commands and stored files share. Each returns only a legal value.

inline constexpr int kMostTwenties = 999;
inline constexpr int kMostLeft = 2 * kMostDiscsEach;
inline constexpr int kMostScore = 100'000'000;

/// An object, or a position code.
Position read_position(const Field& field);

/// Why play from this position could leave the limit on 20s, or nothing if it cannot.
std::optional<Message> twenties_fault(const Position& position);

/// Why nobody can shoot in this position, or nothing if its player can.
std::optional<Message> shooter_fault(const Position& position);

/// Why the shooter must forfeit its disc, or nothing if there is room for it.
std::optional<Message> no_room_fault(const Position& position);
/// The member "position" of a request, by default the opening one. Its player has a disc left.
Position read_position_to_shoot(const Field& request);

/// Whether or not it is legal anywhere.
Shot read_any_shot(const Field& field);
Shot read_shot(const Field& field, const Position& position);
Hand read_hand(const Field& field);

/// The member "table" of an object, which may be a board's name; or the default table.
Material read_table(const Field& parent);

/// A member of an object, if it has it.
std::optional<Venue> read_venue(const Field& parent, std::string_view key);
inline Footing read_footing(const Field& field) {
  return field.choice<Footing>(kFootingNames, msgid("footing"));
}

/// A list of exactly `count` whole numbers from 0 to `most`.
PerSide<int> read_counts(const Field& field, std::size_t count, int most);

/// The members "x" and "y".
Vec2 read_place(const Field& field);

}  // namespace crokinole
