#pragma once

#include <string>
#include <variant>

#include "physics/trace.hpp"
#include "src/scene/disc_sprite.hpp"
#include "src/scene/solid.hpp"
#include "src/scene/theme.hpp"

namespace crokinole {

namespace mark {

struct Stroke {
  std::vector<Vec2> points;
  Ink ink;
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
  Ink ink;
  Millimetres width;
};

struct Spot {
  Vec2 at;
  Millimetres radius;
  Ink ink;
};

/// Where a disc would come to rest.
struct Ghost {
  Disc disc;
};

/// In the air, with a short tail.
struct Spark {
  Vec3 tail;
  Vec3 head;
  Ink ink;
};

/// Round the shooter while the player pulls, so that the eyes can stay on the board. Both shares
/// run from 0 to 1.
struct Gauge {
  Vec2 at;
  double power;
  double open_twenty;
};

/// A ring that closes on the place where a held shot will arrive.
struct BeatRing {
  Vec2 at;
  /// From 1, a whole period before the beat, to 0 on it. Nothing until the shot has come to rest.
  std::optional<double> open;
  /// From 1 on the beat, soon to 0.
  double flash = 0;
};

}  // namespace mark

using Mark = std::variant<mark::Stroke, mark::Wedge, mark::Ring, mark::Spot, mark::Ghost,
                          mark::Spark, mark::Gauge, mark::BeatRing>;
using Marks = std::vector<Mark>;

/// Words on a small dark plate, the same size however large the board is.
struct BoardLabel {
  enum class Place : std::uint8_t {
    /// Beyond the discs in play; `at` is not used.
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
  /// A banner's second line, and the side that it cheers.
  std::string aside;
  std::optional<Side> cheered;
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

  [[nodiscard]] bool has_banner() const {
    return std::ranges::count(labels, BoardLabel::Place::banner, &BoardLabel::place) > 0;
  }
};

}  // namespace crokinole
