#include "src/online/invitation.hpp"

#include <cctype>
#include "game/input_error.hpp"
#include "src/platform/system.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kCodeSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view kRoomMark = "#room=";

}  // namespace

RoomCode fresh_code() {
  RoomCode code;
  for (Seed bits = fresh_seed(); code.size() < 10; bits /= 32) code += kCodeSymbols[bits % 32];
  return code;
}

RoomCode read_room_code(std::string_view text) {
  RoomCode code;
  for (const unsigned char given : text) {
    const auto letter = static_cast<char>(std::toupper(given));
    code += letter == 'O' ? '0' : (letter == 'I' || letter == 'L' ? '1' : letter);
  }
  if (code.size() < 8 || code.size() > 64 ||
      code.find_first_not_of(kCodeSymbols) != std::string::npos)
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
