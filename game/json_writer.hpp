#pragma once

#include <nlohmann/json.hpp>

#include "game/game.hpp"
#include "game/json_fwd.hpp"
#include "physics/hand.hpp"
#include "physics/material.hpp"
#include "rules/referee.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

// The JSON forms that commands and stored files share. Numbers keep every digit, so that what is
// written reads back exactly.

Json json_of(const Position& position);
Json json_of(const Shot& shot);
Json json_of(const Hand& hand);
Json json_of(const Material& material);
/// The reply of `shoot`.
Json json_of(const Ruling& ruling);
/// The first `count` of a list by side or by player.
Json json_of(const PerSide<int>& values, std::size_t count);

template <typename Value>
Json json_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// A request that makes `shoot` play this shot.
Json shoot_request(const Position& position, const Shot& shot, const Material& material);

/// On one line, with any invalid UTF-8 replaced.
std::string one_line(const Json& value);

/// A stored file: its format and version, then a line for each field and for each item of a list.
std::string file_text(std::string_view format, int version, const Json& fields);

}  // namespace crokinole
