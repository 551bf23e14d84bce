#pragma once

#include "src/scene/board_scene.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// One turn as moving pictures: the slide, a pause while the ruling is read, then the clearing of
/// the board. Any frame can be asked for in any order.
class ShotFilm {
 public:
  ShotFilm(const GameTree& tree, NodeId node, Trace trace);

  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const Ruling& ruling() const { return ruling_; }

  /// When everything has come to rest, and when the clearing is done.
  [[nodiscard]] Seconds settled() const { return settled_; }
  [[nodiscard]] Seconds length() const { return length_; }
  /// When the board is as the next turn finds it, but for the discs that are still leaving it.
  [[nodiscard]] Seconds board_ready() const { return board_ready_; }

  /// A 20 flies to its side's place in `homes`. With `calm`, discs fade where others would fly or
  /// rock.
  void describe(Seconds time, const PerSide<Vec2>& homes, bool calm, BoardScene& scene) const;
  /// Adds those discs to a scene of the next turn, which has them in the ditch or not at all.
  void add_leaving(Seconds time, const PerSide<Vec2>& homes, bool calm, BoardScene& scene) const;
  /// Adds the sounds from time `from` up to `to`, which passed at `speed` times real time.
  void sound(Seconds from, Seconds to, double speed, Sounds& sounds) const;

 private:
  /// How a disc leaves the surface, if it does.
  struct Exit {
    std::optional<TraceEvent> fall;
    std::vector<TraceEvent> lips;
    Vec2 ditch_place{0, 0};
  };

  [[nodiscard]] DiscSprite sprite_of(DiscIndex disc, Seconds time, const PerSide<Vec2>& homes,
                                     bool calm) const;
  [[nodiscard]] DiscSprite sliding(DiscIndex disc, Seconds time, bool calm) const;
  void clear_away(DiscIndex disc, Seconds time, Vec2 home, bool calm, DiscSprite& sprite) const;
  [[nodiscard]] bool tumbled(DiscIndex disc) const;

  Trace trace_;
  Ruling ruling_;
  Leavings before_;
  std::vector<Exit> exits_;
  /// The disc, if any, that stopped so near a line that players would lean in to look.
  std::optional<DiscIndex> close_call_;
  Seconds settled_ = 0;
  Seconds clearing_ = 0;
  Seconds board_ready_ = 0;
  Seconds length_ = 0;
};

/// How far a disc's outline is from the nearest line that decides its value; negative if it
/// touches.
struct LineGap {
  Millimetres line;
  Millimetres gap;
};
LineGap line_gap(Vec2 at);

}  // namespace crokinole
