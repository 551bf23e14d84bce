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
  [[nodiscard]] std::optional<mark::SwayGauge> gauge() const {
    return gauge_in(scene_of(presenter(), settings));
  }
  [[nodiscard]] const Shot& aim() const { return presenter().aiming()->shot(); }
  [[nodiscard]] bool shot() const { return game().tree.size() > 1; }
  void wait(int frames) {
    while (frames-- > 0) frame();
  }
};

}  // namespace crokinole
