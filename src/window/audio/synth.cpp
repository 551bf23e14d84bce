#include "src/window/audio/synth.hpp"

#include "src/scene/disc_motion.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

/// One way in which a struck object rings.
struct Partial {
  double hertz;
  Seconds decay;
  double level;
};

/// A struck object: a few damped partials, and a click of noise for the contact itself.
struct Body {
  std::array<Partial, 4> partials;
  double click;
  /// How much of the blow goes into the board, whose boom gives it weight.
  double boom;
};

constexpr Body kFinger{
    {{{190, 0.016, 0.5}, {520, 0.010, 0.4}, {1350, 0.006, 0.3}, {2600, 0.003, 0.2}}}, 0.25, 0.22};
constexpr Body kDiscs{
    {{{820, 0.012, 0.3}, {2150, 0.011, 0.7}, {3350, 0.008, 0.55}, {5200, 0.004, 0.35}}}, 0.5, 0.2};
/// The rubber sleeve takes away the highs, and the board rings under it.
constexpr Body kPeg{
    {{{240, 0.035, 0.6}, {430, 0.024, 0.55}, {910, 0.012, 0.35}, {1700, 0.005, 0.15}}}, 0.12, 0.45};
constexpr Body kLip{
    {{{680, 0.010, 0.35}, {1450, 0.008, 0.4}, {2700, 0.005, 0.3}, {4100, 0.003, 0.15}}}, 0.3, 0.12};
constexpr Body kHole{
    {{{165, 0.075, 0.6}, {335, 0.055, 0.7}, {760, 0.026, 0.45}, {1850, 0.009, 0.25}}}, 0.15, 0.5};
constexpr Body kRail{
    {{{125, 0.055, 0.55}, {290, 0.036, 0.55}, {640, 0.020, 0.45}, {1500, 0.009, 0.35}}}, 0.3, 0.6};

/// The lowest ways in which the whole board rings.
constexpr std::array<Partial, 2> kBoard{{{96, 0.06, 1}, {152, 0.04, 0.7}}};

/// `force` runs from 0 to 1.
void strike(Samples& out, Seconds start, const Body& body, double force, Random& random) {
  constexpr double kDecaysHeard = 6;
  constexpr Seconds kClick = 0.0012;
  const std::size_t first = samples_in(start);
  out.resize(std::max(out.size(), first + samples_in(kDecaysHeard * std::max(body.partials[0].decay,
                                                                             kBoard[0].decay))));
  const std::span<float> rest = std::span(out).subspan(first);
  const double pitch = random.uniform(0.95, 1.05) * (0.96 + 0.08 * force);
  double level = 0.3 * force;
  for (const Partial& partial : body.partials) {
    const double hertz = partial.hertz * pitch * random.uniform(0.98, 1.02);
    add_ringing(rest, hertz, partial.decay, level * partial.level * random.uniform(0.8, 1.2));
    level *= 0.6 + 0.4 * force;
  }
  for (const Partial& partial : kBoard)
    add_ringing(rest, partial.hertz, partial.decay, 0.3 * force * body.boom * partial.level);
  for (std::size_t i = 0; i < samples_in(kDecaysHeard * kClick); ++i) {
    constexpr double kOnset = 6;
    const double envelope = std::min(1.0, static_cast<double>(i) / kOnset) *
                            std::exp(-static_cast<double>(i) / (kClick * kSampleRate));
    out[first + i] +=
        static_cast<float>(0.3 * body.click * square(force) * envelope * random.uniform(-1, 1));
  }
}

/// A disc that lands, and wobbles to rest as it is seen to: each tap is sooner and softer.
void rattle(Samples& out, Seconds start, Seconds length, const Body& body, double force,
            Random& random) {
  constexpr int kTaps = 7;
  for (int tap = 0; tap < kTaps; ++tap) {
    const double way = 1 - std::pow(1 - static_cast<double>(tap) / kTaps, 1.6);
    strike(out, start + 0.85 * length * way + (tap > 0 ? random.uniform(0, 0.008) : 0),
           tap == 0 ? body : kLip, force * std::pow(0.64, tap), random);
  }
}

/// Longer and deeper, though by less than the picture is slowed, which would leave only a rumble.
Samples slowed(const Samples& samples, double rate) {
  const double step = std::sqrt(std::clamp(rate, 0.3, 1.0));
  Samples out(static_cast<std::size_t>(static_cast<double>(samples.size() - 1) / step));
  for (std::size_t i = 0; i < out.size(); ++i) {
    const double at = static_cast<double>(i) * step;
    const auto before = static_cast<std::size_t>(at);
    out[i] =
        std::lerp(samples[before], samples[before + 1], static_cast<float>(at - std::floor(at)));
  }
  return out;
}

}  // namespace

void add_ringing(std::span<float> samples, double hertz, Seconds decay, double level) {
  constexpr double kInaudible = 1e-5;
  // A point that turns and shrinks a little at each sample traces a damped sine.
  const Vec2 turn =
      direction_at(2 * kPi * hertz / kSampleRate) * std::exp(-1 / (decay * kSampleRate));
  Vec2 point(level, 0);
  for (float& sample : samples.first(
           std::min(samples.size(), samples_in(decay * std::log(1 + level / kInaudible))))) {
    sample += static_cast<float>(point.y);
    point = point * turn.x + left_of(point) * turn.y;
  }
}

void fade_out(Samples& samples) {
  const std::size_t length = std::min(samples.size() / 2, samples_in(0.04));
  for (std::size_t i = 0; i < length; ++i)
    samples[samples.size() - 1 - i] *=
        static_cast<float>(eased(static_cast<double>(i) / static_cast<double>(length)));
}

Samples synthesise(const Sound& sound, Random& random) {
  /// The landing of a shorter hop is lost in the lip's own knock.
  constexpr Seconds kShortestHop = 0.02;
  /// For each second in the air, as the speed of the landing grows with it.
  constexpr double kLandingForce = 4;
  const double force = std::clamp(std::pow(sound.speed / 3000, 0.6), 0.04, 1.0);
  Samples out;
  switch (sound.kind) {
    case EventKind::flick: strike(out, 0, kFinger, force, random); break;
    case EventKind::disc_hit: strike(out, 0, kDiscs, force, random); break;
    case EventKind::peg_hit: strike(out, 0, kPeg, force, random); break;
    case EventKind::lip:
      strike(out, 0, kLip, 0.6 * force, random);
      strike(out, 0.018, kLip, force, random);
      if (sound.flight > kShortestHop)
        strike(out, 0.018 + sound.flight, kDiscs, kLandingForce * sound.flight, random);
      break;
    case EventKind::drop:
      rattle(out, 0.04, kFallTime - 0.04, kHole, 0.7 + 0.3 * force, random);
      break;
    case EventKind::ditch:
      rattle(out, sound.flight, kFallTime - sound.flight, kRail, 0.3 + 0.7 * force, random);
      break;
  }
  if (sound.rate < 1) out = slowed(out, sound.rate);
  fade_out(out);
  return out;
}

Samples synthesise_slide(const Trace& trace, Random& random) {
  constexpr std::size_t kBlock = 480;
  constexpr Seconds kLongest = 4;
  Samples out(samples_in(std::min(trace.duration, kLongest)));
  double wanted = 0;
  double level = 0;
  double high = 0;
  double low = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    if (i % kBlock == 0) {
      MmPerSecond total = 0;
      for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc)
        total += glm::length(trace.state_at(disc, static_cast<double>(i) / kSampleRate).velocity);
      wanted = std::sqrt(std::min(1.0, total / 3000));
    }
    // Noise between two low-pass filters; the upper one closes as the discs slow.
    level += 0.004 * (wanted - level);
    high += (0.08 + 0.25 * level) * (random.uniform(-1, 1) - high);
    low += 0.05 * (high - low);
    out[i] = static_cast<float>(0.035 * level * (high - low));
  }
  fade_out(out);
  return out;
}

}  // namespace crokinole
