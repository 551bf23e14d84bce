#pragma once

#include <vector>
#include "src/room/protocol/room_plan.hpp"

namespace crokinole {

enum class RoomStage : std::uint8_t { lobby, playing, over };
inline constexpr std::array<std::string_view, 3> kRoomStageNames{"lobby", "playing", "over"};

/// In seconds since 1970.
inline constexpr Range kAnyDate{0, 1e11};

/// Who is in a seat. A player is `away` from when their game stops answering. They are `gone` after
/// the grace, or in a slow game, once they have missed a deadline.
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
  std::optional<Side> resigned;
  /// The game's, once it is over.
  std::optional<Seed> seed;
  /// The player to shoot, if the others need no longer wait for them.
  std::optional<Player> overdue;
  /// In a slow game, when the next move is due, since 1970.
  std::optional<Seconds> deadline;
  /// The lobby waits for its host, even with every seat taken.
  bool held = false;
  /// Left for the next shot, with time to watch the last. Nothing while the clock stands.
  std::optional<Seconds> clock;
  /// This client's seats, in the order that it took them.
  std::vector<Player> own;
  bool hosting = false;

  [[nodiscard]] bool owns(Player player) const { return std::ranges::count(own, player) > 0; }
  /// Whether someone on another side than this player's is overdue, and the rest there have gone.
  [[nodiscard]] bool may_claim(const Lineup& lineup, Player player) const;
  /// Whether the host may free a seat. Once play has begun, its holder must have left with no shot.
  [[nodiscard]] bool may_free(const Game& game, Player player) const;
  bool operator==(const RoomView&) const = default;
};

Json json_of(const RoomView& view);
RoomView read_room_view(const Field& field, const Lineup& lineup);

}  // namespace crokinole
