#pragma once

#include <map>
#include <utility>

#include "src/scene/input.hpp"

namespace crokinole {

/// The parts of a screen that scroll: by wheel, drag, keys and gamepad.
class Scrolling {
 public:
  struct Pane {
    Rect rect;
    Units content = 0;
    Units offset = 0;
    /// After a drag is let go, in units a second.
    double glide = 0;
    bool drawn = false;

    [[nodiscard]] Units most() const { return std::max(0.0, content - rect.h); }
    /// Returns whether it moved.
    bool move_by(Units distance) {
      return std::exchange(offset, std::clamp(offset + distance, 0.0, most())) != offset;
    }
  };

  /// Moves the panes that the last frame drew.
  void begin(const Input& input, Seconds elapsed);
  Pane& pane(const std::string& name) { return panes_[name]; }

  /// The pointer that is down is moving a pane, and so presses nothing.
  [[nodiscard]] bool dragging() const { return drag_ && drag_->moving; }
  /// It has not yet shown whether it is to scroll or to slide sideways.
  [[nodiscard]] bool undecided() const { return drag_ && !drag_->moving; }
  /// It is up again, or belongs to a control.
  void give_up_drag() { drag_.reset(); }
  [[nodiscard]] bool gliding() const;
  /// The pane at a point that has more than it shows, if any.
  [[nodiscard]] const std::string* overflowing_at(Vec2 point) const;
  /// The largest such pane anywhere.
  [[nodiscard]] const std::string* main_pane() const;

 private:
  struct Drag {
    std::string pane;
    Vec2 from;
    Units last = 0;
    bool moving = false;
  };

  void follow_drag(const Input& input, Seconds elapsed);

  std::map<std::string, Pane> panes_;
  /// The panes of the last frame that have more than they show.
  std::vector<std::string> overflowing_;
  std::optional<Drag> drag_;
};

}  // namespace crokinole
