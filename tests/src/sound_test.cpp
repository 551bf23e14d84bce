#include <SDL.h>
#include <gmock/gmock.h>

#include <cstdio>
#include <cstring>
#include <functional>

#include "physics/shot.hpp"
#include "rules/mode.hpp"
#include "src/scene/easing.hpp"
#include "src/window/audio/acoustics.hpp"
#include "src/window/audio/cues.hpp"
#include "src/window/audio/speaker.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

/// What the sound card would have been given, as left and right samples from the first sound on.
std::vector<Vec2> record(const std::function<void(Speaker&)>& play) {
  const Scratch scratch;
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", (scratch / "sound.raw").c_str(), 1);
  {
    Speaker speaker;
    play(speaker);
    const std::uintmax_t enough =
        std::filesystem::file_size(scratch / "sound.raw") + std::uintmax_t{4} * kSampleRate;
    while (std::filesystem::file_size(scratch / "sound.raw") < enough) SDL_Delay(10);
  }
  const std::string bytes = contents(scratch / "sound.raw");
  std::vector<Vec2> samples;
  for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
    std::array<float, 2> pair{};
    std::memcpy(pair.data(), &bytes[at], 8);
    if (!samples.empty() || pair[0] != 0) samples.emplace_back(pair[0], pair[1]);
  }
  return samples;
}

Vec2 energy(const std::vector<Vec2>& samples) {
  Vec2 sum(0, 0);
  for (const Vec2 sample : samples) sum += sample * sample;
  return sum;
}

TEST(Sound, TwoCloseHitsBothSound) {
  const Vec2 one =
      energy(record([](Speaker& speaker) { speaker.play({EventKind::disc_hit, 2000}, -1); }));
  const Vec2 both = energy(record([](Speaker& speaker) {
    speaker.play({EventKind::disc_hit, 2000}, -1);
    speaker.play({EventKind::disc_hit, 2000, {0, 0}, 0.004}, 1);
  }));
  EXPECT_GT(one.x, 10 * one.y);
  EXPECT_GT(both.x, 0.75 * one.x);
  EXPECT_GT(both.y, 0.5 * one.x);
}

TEST(Sound, MuteIsSilent) {
  EXPECT_TRUE(record([](Speaker& speaker) {
                speaker.set_volume(0);
                speaker.play({EventKind::drop, 500}, 0);
              }).empty());
}

TEST(Sound, HarderIsLouderNoTwoAreAlikeAndNoneClips) {
  Random random(1);
  for (const EventKind kind : {EventKind::flick, EventKind::disc_hit, EventKind::peg_hit,
                               EventKind::lip, EventKind::drop, EventKind::ditch}) {
    const float hard = std::ranges::max(synthesise({kind, kMaxSpeed}, random));
    EXPECT_GT(hard, std::ranges::max(synthesise({kind, 100}, random)));
    EXPECT_LT(hard, 0.75);
    EXPECT_NE(synthesise({kind, 1000}, random), synthesise({kind, 1000}, random));
  }
}

TEST(Sound, AHopOffTheLipIsHeardToLand) {
  const auto loudest_after_the_knock = [](Seconds flight) {
    Random random(1);
    const Samples samples =
        synthesise({.kind = EventKind::lip, .speed = 900, .flight = flight}, random);
    float loudest = 0;
    for (auto i = static_cast<std::size_t>(0.095 * kSampleRate); i < samples.size(); ++i)
      loudest = std::max(loudest, std::abs(samples[i]));
    return loudest;
  };
  EXPECT_GT(loudest_after_the_knock(0.08), 2 * loudest_after_the_knock(0) + 0.02);
}

/// The largest step between two samples of one ear.
float steepest(std::span<const float> samples, std::size_t ears) {
  float step = 0;
  for (std::size_t i = ears; i < samples.size(); ++i)
    step = std::max(step, std::abs(samples[i] - samples[i - ears]));
  return step;
}

TEST(Sound, EachStartsFromSilenceAndEndsInIt) {
  Random random(1);
  std::vector<Samples> all;
  for (std::size_t cue = 0; cue <= index_of(Cue::game_over); ++cue) {
    all.push_back(synthesise_cue(static_cast<Cue>(cue)));
    EXPECT_EQ(std::ranges::count(all, all.back()), 1);
  }
  for (std::size_t kind = 0; kind <= index_of(EventKind::ditch); ++kind) {
    for (const double rate : {1.0, 0.33})
      all.push_back(
          synthesise({.kind = static_cast<EventKind>(kind), .speed = 3000, .rate = rate}, random));
  }
  // A slide that is longer than its sound may be.
  all.push_back(synthesise_slide(
      {.deceleration = 100, .duration = 9, .legs = {{{0, {0, 0}, {900, 0}}, {9}}}}, random));
  for (const Samples& samples : all) {
    EXPECT_EQ(samples.back(), 0);
    EXPECT_LT(steepest(std::span(samples).last(48), 1), 1e-4);
    EXPECT_LT(std::abs(samples.front()), 0.01);
    EXPECT_LT(std::ranges::max(samples), 0.8);
  }
}

TEST(Acoustics, HoldDownAnyDinWithoutFlatteningItsWaves) {
  Samples din;
  for (int i = 0; i < kSampleRate; ++i) {
    const double level =
        i > 9600 && i < 24000 ? 6 * progress(i, 9600, 30) * progress(-i, -24000, 300) : 0;
    din.insert(din.end(), 2,
               static_cast<float>((0.2 + level) * std::sin(2 * kPi * 200 * i / kSampleRate)));
  }
  Acoustics().process(din);
  EXPECT_LE(std::ranges::max(din), Acoustics::kCeiling + 1e-5);
  EXPECT_GE(std::ranges::min(din), -Acoustics::kCeiling - 1e-5);
  EXPECT_GT(std::ranges::max(din), 0.8);
  // Clipped, this wave would be six times as steep as one at full scale.
  EXPECT_LT(steepest(std::span(din).subspan(20000), 2), 1.3 * 2 * kPi * 200 / kSampleRate);
}

TEST(Acoustics, RingOnDifferentlyInEachEarAndThenFallSilent) {
  Samples clap(4 * std::size_t{kSampleRate});
  clap[0] = clap[1] = 0.5;
  Acoustics().process(clap);
  const auto loudest = [&](Seconds from) {
    return std::ranges::max(std::span(clap).subspan(2 * samples_in(from), 2 * samples_in(0.1)));
  };
  EXPECT_GT(loudest(0.1), 1e-4);
  EXPECT_LT(loudest(0.8), 1e-6);
  EXPECT_EQ(loudest(1.5), 0);
  EXPECT_NE(clap[2 * samples_in(0.1)], clap[2 * samples_in(0.1) + 1]);
}

TEST(Sound, WithNoDeviceNothingIsPrinted) {
  SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
  SDL_setenv("AUDIODEV", "no-such-device", 1);
  testing::internal::CaptureStderr();
  Speaker().play({EventKind::drop, 500}, 0);
  std::fputs("still heard", stderr);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "still heard");
}

}  // namespace

}  // namespace crokinole
