#pragma once

#include <optional>
#include <string>
#include <variant>

#include "physics/trace.hpp"
#include "src/scene/disc_sprite.hpp"
#include "src/scene/theme.hpp"

namespace crokinole {

namespace mark {

struct Stroke {
  std::vector<Vec2> points;
  Colour colour;
  Millimetres width = 1;
  bool dashed = false;
};

struct Wedge {
  std::array<Vec2, 3> corners;
  Colour colour;
};

struct Ring {
  Vec2 at;
  Millimetres radius;
  Colour colour;
  Millimetres width;
};

struct Spot {
  Vec2 at;
  Millimetres radius;
  Colour colour;
};

/// Where a disc would come to rest.
struct Ghost {
  Disc disc;
};

/// Round the shooter while the player pulls, so that the eyes can stay on the board. Both shares
/// run from 0 to 1.
struct Gauge {
  Vec2 at;
  double power;
  double open_twenty;
};

/// The error of a timed shot that is held, as shares of its sway: to the left, and heavier.
struct SwayGauge {
  Vec2 at;
  Millimetres radius;
  Vec2 error;
  /// Where the dot was a moment ago.
  Vec2 tail;
  /// An error within this share is a clean one.
  double clean;
};

}  // namespace mark

using Mark = std::variant<mark::Stroke, mark::Wedge, mark::Ring, mark::Spot, mark::Ghost,
                          mark::Gauge, mark::SwayGauge>;
using Marks = std::vector<Mark>;

/// Words on a small dark plate, the same size however large the board is.
struct BoardLabel {
  enum class Place : std::uint8_t {
    /// Over the far ditch; `at` is not used.
    banner,
    beside_disc,
    /// On the rail, in the direction `at` from the hole.
    rail,
  };
  Place place = Place::banner;
  Vec2 at{0, 0};
  std::string text;
  Colour colour = kText;
  double opacity = 1;
};

/// All that is on the board in one frame, in millimetres. It knows nothing of how it is viewed.
struct BoardScene {
  Marks under_discs;
  DiscSprites discs;
  Marks over_discs;
  /// Where two would overlap, the earlier one is shown.
  std::vector<BoardLabel> labels;
  /// A disc so near a line that it gets a magnified look.
  std::optional<Disc> line_call;
};

/// Something to be heard.
struct Sound {
  EventKind kind = EventKind::flick;
  MmPerSecond speed = 0;
  Vec2 at{0, 0};
  /// It keeps apart sounds that fall in one frame.
  Seconds delay = 0;
};

/// A sound that is not the board's own.
enum class Cue : std::uint8_t { tick, chime };
struct TimedCue {
  Cue cue = Cue::tick;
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
