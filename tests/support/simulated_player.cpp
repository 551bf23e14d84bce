#include "tests/support/simulated_player.hpp"

#include "ai/bot.hpp"
#include "ai/sampler.hpp"
#include "game/beat.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/shot_error.hpp"
#include "src/coach/steady_lag.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

constexpr Vec2 kFarDisc{215, 140};

/// One simulated player at the board.
class Sitting {
 public:
  Sitting(const SimulatedPlayer& player, Seed seed) : player_(player), random_(seed) {
    driver_.frame_length = 1 / player.frames_a_second;
    driver_.settings.beat_lag = player.corrected;
    Position position = opening_position(Mode::singles);
    if (player.task == Task::far_takeout) position.discs = {{kFarDisc, 1}};
    setup_ = setup_from(position, controller_of({.steadiness = player.steadiness}, {}));
    const Vec2 start = start_at(Seat::south, 0);
    best_ = position.discs.empty()
                ? shot_towards(start, {0, 0}, twenty_weight(kOuterLine, setup_.material))
                : shot_towards(start, kFarDisc, 2000);
  }

  Turn take_a_shot() {
    setup_.seed = random_.next();
    driver_.sit_at(Game(setup_));
    switch (player_.trick) {
      case Trick::none: return on_a_beat(best_, 0);
      case Trick::waits: return on_a_beat(best_, 7 * sway().period);
      case Trick::aims_off: return aimed_off(player_.aim_off);
      case Trick::holds_again: return after_holding_again();
      case Trick::holds_for_a_set_time:
        hold(best_);
        return let_go_near(driver_.now + 0.735 * sway().period);
      case Trick::reloads: return after_reloading();
      case Trick::pauses:
      case Trick::stalls:
      case Trick::hides_the_tab: break;
    }
    return after_freezing();
  }

 private:
  [[nodiscard]] const Sway& sway() const { return setup_.players[0].technique.sway; }
  [[nodiscard]] bool pulls() const {
    return player_.device == Device::mouse || player_.device == Device::touch;
  }
  [[nodiscard]] Press shoot_key() const {
    return {Action::shoot, false,
            player_.device == Device::gamepad ? std::optional<std::size_t>(0) : std::nullopt};
  }
  [[nodiscard]] std::optional<double> ring_open() const {
    return ring_in(scene_of(driver_.presenter(), driver_.settings)).value().open;
  }

  void hold(const Shot& shot) {
    if (!pulls()) {
      driver_.presenter().controls().line_up(shot);
      driver_.frame({.device = player_.device, .press = shoot_key()});
      return;
    }
    const Camera& camera = driver_.camera;
    const Units pull = kPullSlack + full_pull(camera) * power_of_speed(shot.speed());
    pulled_ = {0, -camera.length_of(pull, {0, 0})};
    driver_.pointer(PointerEvent::Kind::press, {0, 0}, player_.device == Device::touch);
    driver_.pointer(PointerEvent::Kind::move, pulled_, player_.device == Device::touch);
  }

  /// When a beat seems to be coming, from the ring in two frames or from the last beat's sound.
  Seconds coming_beat() {
    while (player_.by_ear) {
      for (const TimedCue& cue : driver_.frame().cues) {
        if (cue.cue == Cue::beat) return driver_.now + cue.delay + sway().period + player_.lag;
      }
    }
    driver_.frame();
    while (!ring_open()) driver_.frame();
    const double before = ring_open().value();
    driver_.frame();
    const double open = ring_open().value();
    return driver_.now + (1.5 + open / (before - open)) * driver_.frame_length + player_.lag;
  }

  Turn release(Input input) {
    input.device = player_.device;
    if (pulls()) {
      input.pointer_events = {{PointerEvent::Kind::release, driver_.camera.project(pulled_),
                               driver_.now, player_.device == Device::touch}};
    } else {
      input.released = shoot_key();
    }
    driver_.frame(input);
    if (driver_.game().cursor != 1) throw std::runtime_error("the shot did not leave");
    return driver_.game().tree.turn(1);
  }

  Turn let_go_at(Seconds moment) {
    while (driver_.now + driver_.frame_length < moment) driver_.frame();
    const bool stamped = player_.stamped && player_.device != Device::gamepad;
    return release({.release_age = stamped ? driver_.now + driver_.frame_length - moment
                                           : driver_.frame_length / 2});
  }

  Turn let_go_near(Seconds moment) {
    return let_go_at(moment + (player_.timing ? *player_.timing * random_.normal()
                                              : random_.uniform(0, sway().period)));
  }

  Turn on_a_beat(const Shot& shot, Seconds later) {
    hold(shot);
    return let_go_near(coming_beat() + later);
  }

  Turn aimed_off(double late) {
    const Vec2 velocity = slipped_velocity(best_.velocity, timed_hand(sway(), 1),
                                           {std::abs(late) > 1.3 ? late / 2 : late});
    return on_a_beat({best_.start, velocity}, late * window_of(sway()));
  }

  Turn after_holding_again() {
    for (;; driver_.presenter().controls().cancel(player_.device)) {
      hold(best_);
      const Seconds beat = coming_beat();
      if (beat - driver_.now < 0.65 * sway().period) return let_go_near(beat);
    }
  }

  /// The same tap, at the same moment of the same game, aimed off for what it did before.
  Turn after_reloading() {
    hold(best_);
    const Turn seen = release({});
    const ShotError error = error_of_shot(seen.intended, seen.executed);
    driver_.sit_at(Game(setup_));
    hold({best_.start, rotated(best_.velocity, -to_radians(error.angle)) * std::exp(-error.speed)});
    return release({});
  }

  /// Freezes the picture with the ring just closed, and lets go at leisure.
  Turn after_freezing() {
    hold(best_);
    const Seconds beat = coming_beat();
    while (driver_.now + driver_.frame_length < beat) driver_.frame();
    const Seconds leisure = random_.uniform(0.3, 3);
    if (player_.trick == Trick::pauses) {
      driver_.presenter().playback().clock().set_speed(0);
      return let_go_at(driver_.now + leisure);
    }
    if (player_.trick == Trick::stalls)
      return release({.release_age = random_.uniform(0, leisure - 0.3), .skipped = leisure});
    driver_.frame({.skipped = leisure});
    return release({});
  }

  const SimulatedPlayer& player_;
  Random random_;
  PresenterDriver driver_;
  GameSetup setup_;
  Shot best_;
  Vec2 pulled_{0, 0};
};

}  // namespace

std::optional<mark::BeatRing> ring_in(const BoardScene& scene) {
  for (const Mark& each : scene.under_discs) {
    if (const auto* ring = std::get_if<mark::BeatRing>(&each)) return *ring;
  }
  return std::nullopt;
}

bool on_the_beat(const BoardScene& scene) {
  return ring_in(scene).value().open.value_or(1) < 0.005;
}

GameSetup skill_setup(Release release, const Position& position) {
  GameSetup setup =
      setup_from(position, controller_of({.id = kFirstProfile, .release = release}, {}));
  setup.seed = 1;
  return setup;
}

std::vector<Turn> SimulatedPlayer::shoot(int shots, Seed seed) const {
  Sitting sitting(*this, seed);
  std::vector<Turn> turns;
  while (std::ssize(turns) < shots) turns.push_back(sitting.take_a_shot());
  return turns;
}

SimulatedPlayer SimulatedPlayer::with_lag_corrected(int shots, Seed seed) const {
  SimulatedPlayer player = *this;
  Sitting sitting(*this, seed);
  RecentShots recent;
  for (int shot = 0; shot < shots && player.corrected == corrected; ++shot) {
    note_shot(recent, opening_position(Mode::singles), sitting.take_a_shot());
    player.corrected += steady_lag(recent, corrected).value_or(0);
  }
  return player;
}

Probability SimulatedPlayer::success_rate(int shots, Seed seed) const {
  if (trick == Trick::aims_off && aim_off == 0) {
    SimulatedPlayer trying = *this;
    Probability best = 0;
    for (const double share : kAimsOff) {
      trying.aim_off = share;
      best = std::max(best, trying.success_rate(shots, seed));
    }
    return best;
  }
  const std::vector<Turn> turns = shoot(shots, seed);
  if (task == Task::open_twenty) return twenty_rate(turns);
  const auto took_out = [](const Turn& turn) { return turn.ruling.takeouts_by(0) > 0; };
  return rate(static_cast<double>(std::ranges::count_if(turns, took_out)), shots);
}

Probability twenty_rate(std::span<const Turn> turns) {
  return rate(static_cast<double>(std::ranges::count_if(
                  turns, [](const Turn& turn) { return turn.ruling.twenties_for(0) > 0; })),
              static_cast<double>(turns.size()));
}

RecentShots recent_shots_from(std::span<const Turn> turns) {
  RecentShots recent;
  for (const Turn& turn : turns) note_shot(recent, opening_position(Mode::singles), turn);
  return recent;
}

Probability stated_twenty_rate(std::span<const Turn> turns) {
  const std::size_t runs = turns.size() / RecentShots::kMost;
  Probability sum = 0;
  for (std::size_t run = 0; run < runs; ++run) {
    const std::span shots = turns.subspan(run * RecentShots::kMost, RecentShots::kMost);
    sum += open_twenty_rate(measured_hand(shots.back().technique, recent_shots_from(shots)));
  }
  return sum / static_cast<double>(runs);
}

}  // namespace crokinole
