#pragma once

#include "src/room/protocol/room_view.hpp"

namespace crokinole {

/// How far a room's game has come.
struct RoomProgress {
  RoomStage stage = RoomStage::lobby;
  std::size_t turns = 0;
  /// Whose move it is, if it is a person's.
  std::optional<Player> player;
};

/// What a list of games shows of a room, to someone with a seat who does not come in.
struct RoomSummary {
  int game_number = 0;
  RoomProgress progress;
  /// Their move, or their answer to a rematch, or their word to start.
  bool waits_for_you = false;
  /// In a slow game, when the next move is due, since 1970.
  std::optional<Seconds> deadline;
  /// The names on each side.
  std::vector<std::vector<PlayerName>> sides;
};

Json json_of(const std::vector<std::vector<PlayerName>>& sides);
std::vector<std::vector<PlayerName>> read_names_by_side(const Field& field);

Json json_of(const RoomProgress& progress);
RoomProgress read_room_progress(const Field& field);
Json json_of(const RoomSummary& summary);
RoomSummary read_room_summary(const Field& field);

}  // namespace crokinole
