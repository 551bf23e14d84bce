#pragma once

#include <deque>
#include <optional>

#include "src/coach/words/last_shot.hpp"
#include "src/play/phases/aiming.hpp"
#include "src/play/playback_clock.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// Whether the player wants to get past what is being shown.
bool asks_to_skip(const Input& input);

/// The phase that is on show, and those of what has happened and is still to be shown.
class Playback {
 public:
  /// `call` is what hangs on the shot that is about to be taken, if anything does.
  void enter(PhasePtr phase, std::optional<LastShotCall> call);
  void enqueue(PhasePtr phase) { queue_.push_back(std::move(phase)); }
  /// Null if nothing is waiting.
  PhasePtr take_next();
  /// Forgets what is waiting, and what was last announced.
  void clear();
  /// Returns true when the phase on show is done.
  bool update(const Tick& tick, Sounds& sounds);
  /// Once, for as long as there is a call.
  void sound_call(Sounds& sounds);

  [[nodiscard]] const Phase& phase() const { return *phase_; }
  /// The last shot, while its cheer and its words play out over the next turn. Usually null.
  [[nodiscard]] const Phase* lingering() const { return lingering_.get(); }
  /// Null unless a person here is aiming.
  [[nodiscard]] Aiming* aiming() { return dynamic_cast<Aiming*>(phase_.get()); }
  [[nodiscard]] const Aiming* aiming() const { return dynamic_cast<const Aiming*>(phase_.get()); }
  [[nodiscard]] bool has_more() const { return !queue_.empty(); }
  [[nodiscard]] const std::optional<Announcement>& announcement() const { return announcement_; }
  [[nodiscard]] const std::optional<LastShotCall>& call() const { return call_; }
  [[nodiscard]] PlaybackClock& clock() { return clock_; }
  [[nodiscard]] const PlaybackClock& clock() const { return clock_; }

 private:
  PhasePtr phase_;
  PhasePtr lingering_;
  /// The phase on show has given way before its end.
  bool gave_way_ = false;
  std::deque<PhasePtr> queue_;
  PlaybackClock clock_;
  std::optional<Announcement> announcement_;
  std::optional<LastShotCall> call_;
  bool call_sounded_ = false;
};

}  // namespace crokinole
