#pragma once

#include <vector>
#include "game/game.hpp"
#include "game/player_name.hpp"
#include "src/platform/storage.hpp"
#include "src/room/protocol/invitation.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// What this device needs to go back into a room.
struct RoomTicket {
  Invitation room;
  std::string token;
  /// Of the people who play here, in the order that they sat down.
  std::vector<ProfileId> people;
  /// This copy of the game was the room's server.
  bool hosted = false;
  /// The room's latest game, and the name of its autosave if it has begun.
  int game_number = 0;
  std::string autosave;
  bool over = false;
  /// Who plays in it. Release 2 reads and writes only `players`, which is their title in English.
  std::vector<std::vector<PlayerName>> sides;
  std::string players;
  /// In place of a token, while the room has not yet answered.
  std::string nonce;
  /// The players that `people` are in that game.
  std::vector<Player> seats;
  bool slow = false;
  /// When this device was last there, it had the move; it had offered a rematch.
  bool own_move = false;
  bool offered_rematch = false;
  /// A `shoot` message that has not been answered.
  std::string shot;

  /// "Ann v Bo".
  [[nodiscard]] Message title() const;

  bool operator==(const RoomTicket&) const = default;
};

/// The latest first. They hold tokens, so an export leaves them out.
std::vector<RoomTicket> load_tickets(Storage& storage);
/// In place of any for the same room. Apart from slow games under way, only the latest few are
/// kept.
void keep_ticket(Storage& storage, Notices& notices, const RoomTicket& ticket);
void drop_ticket(Storage& storage, Notices& notices, const RoomTicket& ticket);

}  // namespace crokinole
