#include "src/play/playback.hpp"

#include <utility>

namespace crokinole {

bool asks_to_skip(const Input& input) {
  const bool clicked =
      input.has(PointerEvent::Kind::press) && !input.pointer_events.back().on_control;
  return clicked || input.pressed(Action::skip) ||
         (input.pressed(Action::cancel) && input.device == Device::gamepad);
}

void Playback::enter(PhasePtr phase, std::optional<LastShotCall> call) {
  if (std::exchange(gave_way_, false)) lingering_ = std::move(phase_);
  phase_ = std::move(phase);
  if (phase_->kind() == Phase::Kind::watching) announcement_.reset();
  call_ = std::move(call);
  call_sounded_ = call_sounded_ && call_;
}

PhasePtr Playback::take_next() {
  if (queue_.empty()) return nullptr;
  PhasePtr next = std::move(queue_.front());
  queue_.pop_front();
  return next;
}

void Playback::clear() {
  queue_.clear();
  lingering_.reset();
  gave_way_ = false;
  announcement_.reset();
}

bool Playback::update(const Tick& tick, Sounds& sounds) {
  const bool skip = asks_to_skip(tick.input);
  const PhaseTick timed{tick, clock_.advance(tick.elapsed), clock_.speed(), skip, sounds};
  if (lingering_ && lingering_->update(timed)) lingering_.reset();
  const bool done = phase_->update(timed);
  if (std::optional<Announcement> said = phase_->announcement()) announcement_ = std::move(said);
  // Whoever skips a shot has no wish to see it twice.
  const bool replays = tick.settings.instant_replays && !tick.settings.reduced_motion && !skip;
  if (done && !replays && has_more() && queue_.front()->kind() == Phase::Kind::reliving)
    queue_.pop_front();
  // A replay and a tally need the board to themselves.
  gave_way_ = !done && phase_->can_linger() &&
              (!has_more() || queue_.front()->kind() == Phase::Kind::placing);
  return done || gave_way_;
}

void Playback::sound_call(Sounds& sounds) {
  if (call_ && !std::exchange(call_sounded_, true)) sounds.cues.push_back({Cue::last_shot});
}

}  // namespace crokinole
