#pragma once

#include <gtest/gtest.h>

#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

/// A person at the board, who lets their own shots go.
class Releases : public testing::Test, public PresenterDriver {
 protected:
  using Pointer = PointerEvent::Kind;

  void start(Release release = Release::timed,
             const Position& position = opening_position(Mode::singles)) {
    sit_at(Game(skill_setup(release, position)));
  }
  [[nodiscard]] std::optional<mark::BeatRing> ring() const {
    return ring_in(scene_of(presenter(), settings));
  }
  [[nodiscard]] const Shot& aim() const { return presenter().aiming()->shot(); }
  [[nodiscard]] bool shot() const { return game().tree.size() > 1; }
  /// Lets go of the key this long after the next beat is heard.
  void let_go_after_the_beat(Seconds timing) {
    std::optional<Seconds> moment;
    while (!moment || now < *moment) {
      for (const TimedCue& cue : frame().cues) {
        if (cue.cue == Cue::beat && !moment) moment = now + cue.delay + timing;
      }
    }
    frame({.device = Device::keyboard,
           .released = Press{Action::shoot},
           .release_age = now + frame_length - *moment});
  }
  void wait(int frames) {
    while (frames-- > 0) frame();
  }
};

}  // namespace crokinole
