#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/technique.hpp"

namespace crokinole {

/// A stroke through the shooter, measured from the pointer's own times, so that neither the rate of
/// frames nor that of events changes it. Places are on the board.
class FlickStroke {
 public:
  FlickStroke(Vec2 disc, Vec2 pressed_at, Seconds time)
      : disc_(disc), samples_{{pressed_at, time}} {}

  void add(Vec2 at, Seconds time);
  /// Lets frames pass, for a pointer that stops dead and sends nothing more.
  void wait(Seconds elapsed) { waited_ += crossing_ ? elapsed : 0; }

  [[nodiscard]] bool went_through() const { return crossing_.has_value(); }
  /// It went through the disc, and enough of its follow-through has been seen.
  [[nodiscard]] bool complete() const;
  /// As it passed the disc. Nothing if it has not, or only crept.
  [[nodiscard]] std::optional<Vec2> velocity() const;

 private:
  struct Sample {
    Vec2 at;
    Seconds time;
  };

  /// The unbroken run of samples round the crossing.
  [[nodiscard]] std::span<const Sample> run() const;

  Vec2 disc_;
  std::vector<Sample> samples_;
  /// The first sample past the disc.
  std::optional<std::size_t> crossing_;
  Seconds waited_ = 0;
};

/// The shot that a stroke gives a player who has chosen `aim`.
Shot flicked_shot(const Shot& aim, Vec2 stroke, const FlickFeel& feel);

/// How much of the shot that is lined up the player chose.
enum class Chosen : std::uint8_t { nothing, line, line_and_weight };
/// What `flicked` was meant to be. Whatever was not chosen is taken from the flick itself.
Shot intention_of(const Shot& flicked, const Shot& aim, Chosen chosen);

}  // namespace crokinole
