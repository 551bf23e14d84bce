#pragma once

#include "game/technique.hpp"
#include "physics/hand.hpp"
#include "physics/material.hpp"
#include "physics/trace.hpp"
#include "rules/referee.hpp"

#include <optional>

namespace crokinole {

/// One player's turn, with its result. The game is chaotic, so the stored result is the truth and
/// simulating again is only for animation. A forfeited turn has no shots.
struct Turn {
  Shot intended;
  Shot executed;
  Hand hand;
  Material material;
  Ruling ruling;
  /// A bot's sample budget, where it was tuned; otherwise 0.
  int samples = 0;
  /// How it was made. Unless by dice, `hand` is only an estimate, and added nothing.
  Technique technique;
  /// Marked only online, where a bot can take a person's seat for a while.
  bool by_bot = false;
  /// A shot clock ran out, and dropped the disc for its player.
  bool timed_out = false;
  /// Of a shot that was let go to a beat: see beat.hpp.
  std::optional<Seconds> timing;

  /// A flick with no chosen aim has none, apart from what left the hand.
  [[nodiscard]] bool has_intention() const {
    return !technique.traits().stroked || intended != executed;
  }
  [[nodiscard]] bool forfeited() const { return ruling.reason == Reason::forfeit; }
  /// Its player made it, and lost the disc neither to a blocked line nor to the clock.
  [[nodiscard]] bool was_shot() const { return !forfeited() && !timed_out; }
  bool operator==(const Turn&) const = default;
};

/// The turn's shot played again from `before`, to be watched.
Trace trace_of(const Position& before, const Turn& turn);

}  // namespace crokinole
