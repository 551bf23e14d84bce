#pragma once

#include <optional>
#include <vector>

#include "physics/trace.hpp"

namespace crokinole {

/// Something to be heard.
struct Sound {
  EventKind kind = EventKind::flick;
  MmPerSecond speed = 0;
  Vec2 at{0, 0};
  /// It keeps apart sounds that fall in one frame.
  Seconds delay = 0;
  /// Until the landing, for a disc that leaves the board or hops off the hole's lip.
  Seconds flight = 0;
  /// Times real time; a slower sound is deeper.
  double rate = 1;
};

/// A sound that is not the board's own.
enum class Cue : std::uint8_t {
  count,
  beat,
  chime,
  twenty,
  double_takeout,
  ricochet,
  last_shot,
  win,
  game_over
};
struct TimedCue {
  Cue cue = Cue::count;
  Seconds delay = 0;
};

/// All that starts to sound in one frame.
struct Sounds {
  std::vector<Sound> impacts;
  std::vector<TimedCue> cues;
  /// A shot whose discs start to slide.
  std::optional<Trace> slide;
};

}  // namespace crokinole
