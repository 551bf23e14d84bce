#pragma once

namespace crokinole {

// What the page sees, put in SDL's queue. SDL's own reading of a page has no times, misses the
// moves between frames, and takes a touch that the system has cancelled for a release.

/// As `Phase` in web/app/pointer.js.
enum class PointerPhase { down, move, up, cancel };

/// In pixels of the canvas. `button` and `buttons` are SDL's, and `step` is in the device's units.
struct PageMouse {
  int x = 0;
  int y = 0;
  int step_x = 0;
  int step_y = 0;
  int button = 0;
  unsigned buttons = 0;
};

void add_mouse_event(PointerPhase phase, const PageMouse& mouse, unsigned milliseconds);
/// `across` and `down` run from 0 to 1 over the canvas.
void add_finger_event(PointerPhase phase, int finger, float across, float down,
                      unsigned milliseconds);
void add_wheel_event(int notches);
void add_back_event();
void add_paste_event();

}  // namespace crokinole
