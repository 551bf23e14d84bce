#include "src/room/protocol/invitation.hpp"

#include "game/base32.hpp"
#include "src/platform/system.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kRoomMark = "#room=";

}  // namespace

RoomCode fresh_code() {
  RoomCode code;
  for (Seed bits = fresh_seed(); code.size() < 10; bits /= 32) code += kBase32[bits % 32];
  return code;
}

RoomCode read_room_code(std::string_view text) {
  RoomCode code;
  for (const char typed : text) code += base32_symbol(typed);
  if (code.size() < 8 || code.size() > 64 || code.find_first_not_of(kBase32) != std::string::npos)
    throw InputError("a room's code has from 8 to 64 letters and digits, and no U");
  return code;
}

WebAddress Invitation::socket(bool creating) const {
  WebAddress address = server;
  address.path += "rooms/" + code + (creating ? "/socket?new" : "/socket");
  return address;
}

bool is_invitation(std::string_view text) {
  return text.find(kRoomMark) != std::string_view::npos;
}

Invitation read_invitation(std::string_view text) {
  if (!is_invitation(text)) throw InputError("a link to a room has #room= and its code");
  const std::string_view before = text.substr(0, text.find(kRoomMark));
  const std::string_view after = text.substr(before.size() + kRoomMark.size());
  return {read_web_address(before.substr(before.find_last_of(" \t\r\n(<\"'") + 1)),
          read_room_code(after.substr(0, after.find_first_of(" \t\r\n.,;!?&)>\"'")))};
}

}  // namespace crokinole
