#pragma once

#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"
#include "src/table/table.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

/// Plays at a table with no window, a frame at a time.
class TableDriver {
 public:
  Settings settings;
  Camera camera = Camera::whole_board({0, 0, 840, 840});
  Rect window = Input().window;
  InstantJobs jobs;
  Seconds frame_length = 1.0 / 60;
  /// The pointer's clock, which runs with the frames.
  Seconds now = 0;

  void sit_at(const Game& game, const TableOptions& options = {},
              const Table::Listener& listener = {}) {
    sit_at(local_game(game, jobs), options, listener);
  }
  void sit_at(std::unique_ptr<RoomLink> link, const TableOptions& options = {},
              const Table::Listener& listener = {}) {
    table_ = std::make_unique<Table>(std::move(link), jobs, options, listener);
  }
  void leave() { table_.reset(); }
  [[nodiscard]] Table& table() const { return *table_; }
  [[nodiscard]] const Game& game() const { return table_->game(); }

  Sounds frame(Input input = {}) {
    input.window = window;
    now += frame_length;
    return table_->update({input, camera, settings, frame_length});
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
    table_->line_up(shot);
    press(Action::shoot);
  }

  /// Returns the phases on the way, each once.
  std::vector<Phase::Kind> run_to(Phase::Kind phase) {
    std::vector<Phase::Kind> phases{table_->phase()};
    for (int frames = 0; table_->phase() != phase; ++frames) {
      if (frames > 100'000) throw std::runtime_error("the table is stuck");
      frame();
      if (table_->phase() != phases.back()) phases.push_back(table_->phase());
    }
    return phases;
  }

 private:
  std::unique_ptr<Table> table_;
};

/// A person with an exact hand against the club bot, with a fixed seed.
inline GameSetup exact_setup(const Position& position = opening_position(Mode::singles)) {
  GameSetup setup = setup_from(position, {});
  setup.seed = 1;
  return setup;
}

}  // namespace crokinole
