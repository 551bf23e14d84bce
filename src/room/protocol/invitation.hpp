#pragma once

#include <optional>
#include <string>
#include "src/platform/web_address.hpp"

namespace crokinole {

/// Eight or more symbols of Crockford's base 32, in upper case.
using RoomCode = std::string;

/// Of 50 random bits.
RoomCode fresh_code();
/// In any case, and with I, L and O for 1, 1 and 0. Throws InputError.
RoomCode read_room_code(std::string_view text);

/// Where a room is.
struct Invitation {
  WebAddress server;
  RoomCode code;

  [[nodiscard]] std::string link() const { return server.text() + "#room=" + code; }
  [[nodiscard]] WebAddress socket(bool creating) const;
  bool operator==(const Invitation&) const = default;
};

bool is_invitation(std::string_view text);
/// From a link, which may stand in a sentence. Throws InputError.
Invitation read_invitation(std::string_view text);

}  // namespace crokinole
