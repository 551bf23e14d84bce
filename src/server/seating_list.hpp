#pragma once

#include <map>
#include <vector>
#include "src/room/protocol/room_plan.hpp"
#include "src/room/protocol/room_summary.hpp"

namespace crokinole {

/// A device that holds seats in a room.
struct SeatHolder {
  int id = 0;
  std::string token_hash;
  /// Empty if it gave no nonce.
  std::string nonce_hash;
  /// In the order taken.
  std::vector<Player> seats;
  bool wants_rematch = false;
  /// As it was last stored, like `SeatingList::progress`: a bot plays for them.
  bool stood_in_for = false;
};

/// All that is stored of a room but its game. A change that is refused throws Refusal, and does
/// nothing.
struct SeatingList {
  RoomPlan plan;
  /// Who has each seat that is held, as they sat down.
  PerPlayer<Controller> people;
  /// The first is the host.
  std::vector<SeatHolder> holders;
  int last_holder = 0;
  int game_number = 1;
  /// The lobby waits for its host.
  bool held = false;
  /// When the move came to the player to shoot, or the game ended, since 1970.
  Seconds moved_at = 0;
  /// The bots that will play the rematch, for those who have gone.
  std::map<Player, Controller> stand_ins;
  /// As it was last stored, for a summary that does not read the game. Release 2.0 kept none.
  std::optional<RoomProgress> progress;

  [[nodiscard]] const Lineup& lineup() const { return lineup_of(plan.setup.format.mode); }
  [[nodiscard]] const SeatHolder* holder_of(Player player) const;
  [[nodiscard]] SeatHolder* find(int id);
  /// Null unless it is the token of someone with a seat.
  [[nodiscard]] const SeatHolder* holder_with(const std::string& token) const;
  /// In a slow game, when the next move is due.
  [[nodiscard]] std::optional<Seconds> deadline() const;
  [[nodiscard]] RoomSummary summary_for(const SeatHolder& holder) const;
  /// The first seat for a person that nobody holds.
  [[nodiscard]] std::optional<Player> free_seat() const;
  /// The plan, with the people in their seats.
  [[nodiscard]] GameSetup setup() const;
  /// A person as the house rules have them shoot.
  [[nodiscard]] Controller under_house_rules(Controller who) const;

  /// Gives them the first free seat. A holder of 0 is a new one. Returns the holder.
  SeatHolder& seat(int holder, const Controller& who);
  /// Those who are seated keep their order.
  void arrange(const RoomPlan& wanted);
  void swap(Player first, Player second);
};

std::string write_seating_list(const SeatingList& list);
/// Throws InputError.
SeatingList read_seating_list(std::string_view text);

}  // namespace crokinole
