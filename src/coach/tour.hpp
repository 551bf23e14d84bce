#pragma once

#include <array>
#include <optional>

#include "game/game.hpp"
#include "src/coach/tasks.hpp"
#include "src/store/table_look.hpp"
#include "src/store/tour_record.hpp"

namespace crokinole {

struct VenueFacts {
  MessageId title;
  /// What its board is like.
  MessageId about;
  MessageId cup;
  Finish finish = Finish::maple;
};
const VenueFacts& facts_of(Venue venue);

/// What the tour says of a rival, and asks of those who meet it.
struct TourStop {
  MessageId motto;
  /// They teach the answers to its style and its weakness.
  std::array<StarTask, kStarsEach - 1> tasks;
};
const TourStop& stop_of(const Rival& rival);

/// How far one game has come towards a star.
struct StarProgress {
  int done = 0;
  int needed = 1;
  [[nodiscard]] bool met() const { return done >= needed; }
};
/// A game for stars: who plays whom, and what they have done in it.
struct TourGame {
  Player person = 0;
  const Rival* rival = nullptr;
  std::array<StarProgress, kStarsEach> stars{};
};
/// Nothing for a game that is not for stars, or no longer.
std::optional<TourGame> tour_game(const Game& game);

/// "Win", or a task.
Message star_title(const Rival& rival, std::size_t star);

}  // namespace crokinole
