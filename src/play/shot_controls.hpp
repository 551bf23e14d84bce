#pragma once

#include "src/play/hints.hpp"
#include "src/play/playback.hpp"
#include "src/room/game_link.hpp"

namespace crokinole {

/// What buttons and menus can do to the shot that a person here is aiming, with the coach's hints.
class ShotControls {
 public:
  /// `link` and `playback` must outlive it.
  ShotControls(GameLink& link, Playback& playback, Jobs& jobs, bool with_hints)
      : link_(link), playback_(playback), hints_(jobs), with_hints_(with_hints) {}

  /// For the shot that a person here is aiming, or else for their next.
  void ask_hint();
  // These do nothing unless a person here is aiming.
  void line_up(const Shot& shot);
  /// Lines a shot up and holds it, which with dice shoots it.
  void play(const Shot& shot, const Aiming::Holder& holder);
  /// The same for the hint on show. False if there is none.
  bool play_hint(const Aiming::Holder& holder);
  /// Lets go of a shot that is held, to shoot.
  void let_go(const Aiming::Holder& holder);
  /// Ends a pull, a held aim or a hint. False if there was none.
  bool cancel(Device device);
  /// Ends a pull or a held aim alone, as when a menu opens.
  void abandon();

  /// Lines up a hint that has arrived, and marks the game as assisted.
  void update(const Tick& tick);
  [[nodiscard]] Hints& hints() { return hints_; }
  [[nodiscard]] const Hints& hints() const { return hints_; }
  /// Whether a hint will come with no more input.
  [[nodiscard]] bool expects_hint(const Settings& settings) const {
    return gives_hints() && hints_.expected(settings.advice_delay);
  }

 private:
  [[nodiscard]] bool gives_hints() const { return with_hints_ && link_.game().help().coaching; }

  GameLink& link_;
  Playback& playback_;
  Hints hints_;
  bool with_hints_;
};

}  // namespace crokinole
