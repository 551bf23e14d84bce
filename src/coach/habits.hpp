#pragma once

#include <span>

#include "src/coach/review.hpp"
#include "text/message.hpp"

namespace crokinole {

/// A way in which a player's choices differ from the best ones, again and again.
enum class Habit : std::uint8_t { near_hole, loses_shooter, too_hard, leaves_disc, passes_twenty };

struct HabitFacts {
  std::string_view name;
  MessageId title;
  /// The name of the built-in drill that works on it.
  MessageId drill_name;
};
inline constexpr auto kHabits = std::to_array<HabitFacts>({
    {"near_hole", msgid("You leave your shooter near the hole"), msgid("Roll away")},
    {"loses_shooter", msgid("You lose your shooter when it could stay"), msgid("Stick in the 10")},
    {"too_hard", msgid("You hit harder than the shot needs"), msgid("Roll in")},
    {"leaves_disc", msgid("You leave their disc on the board"), msgid("Out of the 15")},
    {"passes_twenty", msgid("You pass up good chances of a 20"), msgid("Off the near edge")},
});

/// Of costly choices: those that showed a habit, what they cost in rounds, and those that showed
/// its opposite.
struct Evidence {
  int cases = 0;
  double cost = 0;
  int contrary = 0;

  bool operator==(const Evidence&) const = default;
};

/// One player's shots in one game.
struct HabitRecord {
  /// Only a shot with a disc to hit has a choice to make.
  int hits = 0;
  std::array<Evidence, kHabits.size()> evidence{};

  void add(const Situation& situation, const Shot& intended, const ShotReview& review);
  bool operator==(const HabitRecord&) const = default;
};

struct FoundHabit {
  Habit habit = Habit::near_hole;
  Evidence evidence;
  /// How many of the games showed it.
  int games = 0;
};

/// The costliest first, and only those that chance would not explain.
std::vector<FoundHabit> habits_in(std::span<const HabitRecord> games);

}  // namespace crokinole
