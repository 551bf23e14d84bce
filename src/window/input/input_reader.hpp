#pragma once

#include "src/ui/canvas.hpp"
#include "src/window/input/camera_gestures.hpp"
#include "src/window/input/event_clock.hpp"
#include "src/window/input/gamepads.hpp"

namespace crokinole {

/// Turns SDL's events into one Input for each frame, and passes them on to Dear ImGui.
class InputReader {
 public:
  /// Stops after a press or a release and leaves the rest for the next frames, so that each acts on
  /// the screen that the one before it led to.
  Input read(const Canvas& canvas, const KeyBindings& keys, bool typing, Seconds elapsed);

  /// In place of a read, which leaves the events waiting.
  [[nodiscard]] Input at_rest() const { return last_.at_rest(); }

  /// Whether the last read saw anything, or something is held.
  [[nodiscard]] bool active() const { return saw_event_ || gamepads_.held(); }

 private:
  /// A key that is down as the window gains the focus arrives as a fresh press. It gives itself
  /// away by repeating at once.
  bool was_held_already(const SDL_KeyboardEvent& event);
  bool read_key(const SDL_KeyboardEvent& event, const KeyBindings& keys, Input& input);
  bool read_mouse(const SDL_Event& event, const Canvas& canvas, Input& input);
  bool read_touch(const SDL_TouchFingerEvent& event, const Canvas& canvas, Input& input);
  [[nodiscard]] Seconds age_of(const SDL_Event& event) const;

  EventClock clock_;
  /// When the last frame was read, by SDL's own stamps.
  Seconds read_at_ = 0;
  Gamepads gamepads_;
  CameraGestures gestures_;
  Input last_;
  /// Only the first finger down counts, so a resting palm moves nothing.
  std::optional<SDL_FingerID> finger_;
  /// When the first key went down after the window gained the focus, until the next does.
  std::optional<Uint32> first_press_;
  bool refocused_ = false;
  bool saw_event_ = false;
};

bool input_is_waiting();
/// Sleeps until there is something to read, or for this long.
void wait_for_input(Seconds longest);

}  // namespace crokinole
