#pragma once

#include "physics/units.hpp"

namespace crokinole {

// Each starts its own server on loopback, prints what it found, and returns whether that was sound.

/// Rooms of two with a shot in each every 5 s and ten aims a second, beside `slow` stored games,
/// and others where a champion always has a shot to think about.
bool load_rooms(std::size_t rooms, std::size_t champions, Seconds length, std::size_t slow);
/// Kills the server at random moments, while ten rooms play as fast as they can.
bool load_kills(std::size_t kills);
/// The same for either of two servers behind the nginx example, with one crash of their PostgreSQL.
bool load_cluster(std::size_t kills);
/// Whole games, with a watcher each, through a BadLink.
bool load_bad_link(std::size_t rooms);

}  // namespace crokinole
