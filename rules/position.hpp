#pragma once

#include <optional>

#include "physics/separation.hpp"
#include "rules/mode.hpp"
#include "text/message.hpp"

namespace crokinole {

/// Everything that matters within a round, between two shots.
struct Position {
  Mode mode = Mode::singles;
  /// The next shooter's place in the mode's order.
  std::size_t turn = 0;
  Discs discs;
  PerSide<int> twenties{};
  /// Discs still to shoot.
  PerPlayer<int> left{};
  bool play_to_middle = true;

  [[nodiscard]] const Lineup& lineup() const { return lineup_of(mode); }
  [[nodiscard]] Player player() const { return lineup().order[turn]; }
  [[nodiscard]] Side side() const { return lineup().side[player()]; }
  [[nodiscard]] Seat seat() const { return lineup().seat[player()]; }
  [[nodiscard]] int shots_left() const { return left[0] + left[1] + left[2] + left[3]; }
  /// Each side's 20s, if every disc that it has left were one too.
  [[nodiscard]] PerSide<int> most_twenties() const;
  [[nodiscard]] bool round_over() const { return shots_left() == 0; }
  /// Whether the shooter has an opposing disc to hit.
  [[nodiscard]] bool must_hit() const;

  bool operator==(const Position&) const = default;
};

/// An empty board with full hands.
Position opening_position(Mode mode, int discs_each, std::size_t first_turn = 0);
Position opening_position(Mode mode);

/// Uses up the shooter's disc and moves on to the next player who has one.
void pass_turn(Position& position);
/// The same, if the shooter has a disc.
Position with_turn_passed(Position position);

/// Who has the round's last shot. Nobody, once the round is over.
std::optional<Player> hammer(const Position& position);

/// Why a disc cannot rest at `at` beside `others`, in a sentence that calls it `disc`; or nothing
/// if it can.
std::optional<Message> resting_fault(Vec2 at, const Discs& others,
                                     const Message& disc = msg("the disc"));

}  // namespace crokinole
