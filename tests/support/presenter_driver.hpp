#pragma once

#include "src/play/presentation.hpp"
#include "src/room/local_game.hpp"
#include "src/room/setups.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

/// Plays a game with no window, a frame at a time.
class PresenterDriver {
 public:
  Settings settings;
  Camera camera = Camera::whole_board({0, 0, 840, 840});
  Rect window = Input().window;
  InstantJobs jobs;
  Seconds frame_length = 1.0 / 60;
  /// The pointer's clock, which runs with the frames.
  Seconds now = 0;

  void sit_at(const Game& game, const PresenterOptions& options = {}) {
    sit_at(local_game(game, jobs), options);
  }
  void sit_at(std::unique_ptr<GameLink> link, const PresenterOptions& options = {}) {
    presenter_ = std::make_unique<GamePresenter>(std::move(link), jobs, options);
  }
  void leave() { presenter_.reset(); }
  [[nodiscard]] GamePresenter& presenter() const { return *presenter_; }
  [[nodiscard]] const Game& game() const { return presenter_->game(); }

  Sounds frame(Input input = {}) {
    input.window = window;
    now += frame_length;
    return presenter_->update({input, camera, settings, frame_length});
  }
  void press(Action action) { frame({.device = Device::keyboard, .press = Press{action}}); }
  void let_go(Action action) { frame({.device = Device::keyboard, .released = Press{action}}); }
  /// At a place on the board.
  void pointer(PointerEvent::Kind kind, Vec2 at, bool touch = false) {
    frame({.device = touch ? Device::touch : Device::mouse,
           .pointer_events = {{kind, camera.project(at), now, touch}}});
  }
  /// Exactly this shot, as intended.
  void shoot(const Shot& shot) {
    presenter_->controls().line_up(shot);
    press(Action::shoot);
  }

  /// Returns the phases on the way, each once.
  std::vector<Phase::Kind> run_to(Phase::Kind phase) {
    std::vector<Phase::Kind> phases{presenter_->phase()};
    for (int frames = 0; presenter_->phase() != phase; ++frames) {
      if (frames > 100'000) throw std::runtime_error("the game is stuck");
      frame();
      if (presenter_->phase() != phases.back()) phases.push_back(presenter_->phase());
    }
    return phases;
  }

 private:
  std::unique_ptr<GamePresenter> presenter_;
};

/// A person with an exact hand against the club bot, with a fixed seed.
inline GameSetup exact_setup(const Position& position = opening_position(Mode::singles)) {
  GameSetup setup = setup_from(position, {});
  setup.seed = 1;
  return setup;
}

}  // namespace crokinole
