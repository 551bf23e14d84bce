#pragma once

#include "game/game.hpp"
#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"

namespace crokinole {

inline constexpr int kMostDaysPerTurn = 14;
inline constexpr Seconds kDay = 86'400;

/// What a room's host decides beyond the game's own rules.
struct HouseRules {
  /// Hints, live odds and the aim's whole result.
  bool coaching = false;
  bool take_backs = false;
  /// Nothing lets each player choose.
  std::optional<Release> release;
  /// Whole seconds for each shot; 0 for no clock.
  int shot_clock = 0;
  /// Above 0 for a slow game, which needs nobody to be online together.
  int days_per_turn = 0;

  [[nodiscard]] bool slow() const { return days_per_turn > 0; }
  [[nodiscard]] bool dice_only() const { return release && !traits_of(*release).own_error; }
  [[nodiscard]] Terms terms() const { return {GameKind::online, coaching, take_backs}; }
  bool operator==(const HouseRules&) const = default;
};

/// A room as its host wants it. Each person in the set-up is a seat for someone to take.
struct RoomPlan {
  GameSetup setup;
  HouseRules house;
};

/// The body of `PUT /rooms/CODE`.
Json json_of(const RoomPlan& plan);
RoomPlan read_room_plan(const Field& root);

Json json_of(const HouseRules& house);
HouseRules read_house_rules(const Field& parent);

/// "club", or "club:style=hider".
Controller read_bot(const Field& field);
std::string bot_text(const Controller& bot);

}  // namespace crokinole
