#pragma once

#include "game/beat.hpp"
#include "src/play/phases/phase.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// A timed shot from the moment that it is held. Its beat keeps the clock's own time, so that no
/// pause, slow frame or hidden window gives the player any longer.
class HeldShot {
 public:
  /// What holds it, and so what lets it go.
  struct Holder {
    enum class Kind : std::uint8_t { pull, key, button };
    Kind kind = Kind::pull;
    Action key = Action::shoot;
    std::optional<std::size_t> pad;
    bool operator==(const Holder&) const = default;
  };

  HeldShot(const Holder& holder, const Sway& sway, Seed seed)
      : holder_(holder), beat_(sway, seed), beating_(holder.kind != Holder::Kind::pull) {}

  [[nodiscard]] const Holder& holder() const { return holder_; }

  /// At the start of each later frame, before its input.
  void pass_time(const Tick& tick);
  /// After a frame's input: starts the beat once a pull has come to rest, and sounds it.
  void count(const Shot& aim, Sounds& sounds);
  /// As it should look while this frame is on the screen.
  [[nodiscard]] mark::BeatRing ring(Vec2 at) const;
  /// The timing of a release in this frame. Nothing for a tap on the screen's button: people do
  /// that from habit, and it must not cost them a disc.
  [[nodiscard]] std::optional<Seconds> let_go() const;

 private:
  Holder holder_;
  Beat beat_;
  bool beating_;
  /// Since the shot came to rest, as this.
  Seconds held_ = 0;
  Shot resting_;
  /// How long before `held_` the player acted, by what they saw and heard.
  Seconds release_delay_ = 0;
  int next_count_ = -Beat::kTicks;
  /// The mean of the latest frames.
  Seconds frame_length_ = 0;
  int frames_ = 0;
};

}  // namespace crokinole
