#pragma once

#include <vector>
#include "src/room/protocol/room_plan.hpp"

namespace crokinole {

enum class RoomStage : std::uint8_t { lobby, playing, over };

/// Who is in a seat. A player is `away` from when their link drops, and `gone` after the grace.
enum class Presence : std::uint8_t { free, here, away, gone, bot };

struct SeatView {
  Controller who;
  Presence presence = Presence::free;
  bool wants_rematch = false;

  bool operator==(const SeatView&) const = default;
};

/// All that one client is told of a room, apart from the turns.
struct RoomView {
  /// From 1, and one more for each rematch.
  int game_number = 0;
  RoomStage stage = RoomStage::lobby;
  HouseRules house;
  std::vector<SeatView> seats;
  std::size_t watchers = 0;
  bool assisted = false;
  /// The side that has claimed the game, which is then over.
  std::optional<Side> claimed;
  /// Left for the next shot, with time to watch the last. Nothing while the clock stands.
  std::optional<Seconds> clock;
  /// This client's seats, in the order that it took them.
  std::vector<Player> own;
  bool hosting = false;

  [[nodiscard]] bool owns(Player player) const { return std::ranges::count(own, player) > 0; }
  /// Whether there are people on other sides than this player's, and all of them have gone.
  [[nodiscard]] bool may_claim(const Lineup& lineup, Player player) const;
  bool operator==(const RoomView&) const = default;
};

Json json_of(const RoomView& view);
RoomView read_room_view(const Field& field, const Lineup& lineup);

}  // namespace crokinole
