#include "src/audio/synth.hpp"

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
};

constexpr Body kFinger{
    {{{190, 0.016, 0.5}, {520, 0.010, 0.4}, {1350, 0.006, 0.3}, {2600, 0.003, 0.2}}}, 0.25};
constexpr Body kDiscs{
    {{{820, 0.012, 0.3}, {2150, 0.011, 0.7}, {3350, 0.008, 0.55}, {5200, 0.004, 0.35}}}, 0.5};
/// The rubber sleeve takes away the highs, and the board rings under it.
constexpr Body kPeg{
    {{{240, 0.035, 0.6}, {430, 0.024, 0.55}, {910, 0.012, 0.35}, {1700, 0.005, 0.15}}}, 0.12};
constexpr Body kLip{
    {{{680, 0.010, 0.35}, {1450, 0.008, 0.4}, {2700, 0.005, 0.3}, {4100, 0.003, 0.15}}}, 0.3};
constexpr Body kHole{
    {{{165, 0.075, 0.6}, {335, 0.055, 0.7}, {760, 0.026, 0.45}, {1850, 0.009, 0.25}}}, 0.15};
constexpr Body kRail{
    {{{125, 0.055, 0.55}, {290, 0.036, 0.55}, {640, 0.020, 0.45}, {1500, 0.009, 0.35}}}, 0.3};

std::size_t samples_in(Seconds time) {
  return static_cast<std::size_t>(time * kSampleRate);
}

/// `force` runs from 0 to 1.
void strike(Samples& out, Seconds start, const Body& body, double force, Random& random) {
  constexpr double kDecaysHeard = 6;
  constexpr Seconds kClick = 0.0012;
  const std::size_t first = samples_in(start);
  out.resize(std::max(out.size(), first + samples_in(kDecaysHeard * body.partials[0].decay) + 1));
  const double pitch = random.uniform(0.95, 1.05) * (0.96 + 0.08 * force);
  double level = 0.3 * force;
  for (const Partial& partial : body.partials) {
    // A point that turns and shrinks a little at each sample traces a damped sine.
    const Vec2 turn =
        direction_at(2 * kPi * partial.hertz * pitch * random.uniform(0.98, 1.02) / kSampleRate) *
        std::exp(-1 / (partial.decay * kSampleRate));
    Vec2 point(level * partial.level * random.uniform(0.8, 1.2), 0);
    for (std::size_t i = first; i < out.size(); ++i) {
      out[i] += static_cast<float>(point.y);
      point = point * turn.x + left_of(point) * turn.y;
    }
    level *= 0.6 + 0.4 * force;
  }
  for (std::size_t i = 0; i < samples_in(kDecaysHeard * kClick); ++i) {
    const double envelope = std::exp(-static_cast<double>(i) / (kClick * kSampleRate));
    out[first + i] +=
        static_cast<float>(0.3 * body.click * square(force) * envelope * random.uniform(-1, 1));
  }
}

/// A disc that lands and rattles to rest, each bounce sooner and softer.
void rattle(Samples& out, Seconds start, const Body& body, double force, Random& random) {
  Seconds gap = random.uniform(0.055, 0.08);
  for (int bounce = 0; bounce < 4; ++bounce) {
    strike(out, start, bounce == 0 ? body : kLip, force, random);
    start += gap;
    gap *= 0.68;
    force *= 0.55;
  }
}

}  // namespace

Samples synthesise(EventKind kind, MmPerSecond speed, Random& random) {
  const double force = std::clamp(std::pow(speed / 3000, 0.6), 0.04, 1.0);
  Samples out;
  switch (kind) {
    case EventKind::flick: strike(out, 0, kFinger, force, random); break;
    case EventKind::disc_hit: strike(out, 0, kDiscs, force, random); break;
    case EventKind::peg_hit: strike(out, 0, kPeg, force, random); break;
    case EventKind::lip:
      strike(out, 0, kLip, 0.6 * force, random);
      strike(out, 0.018, kLip, force, random);
      break;
    case EventKind::drop: rattle(out, 0.02, kHole, 0.7 + 0.3 * force, random); break;
    case EventKind::ditch: rattle(out, 0.03, kRail, 0.3 + 0.7 * force, random); break;
  }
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
  return out;
}

Samples synthesise_cue(Cue cue) {
  struct Note {
    double hertz;
    Seconds start;
    Seconds ring;
    double level;
  };
  // The chime rises by a fifth.
  const std::vector<Note> notes =
      cue == Cue::tick ? std::vector<Note>{{2100, 0, 0.005, 0.12}}
                       : std::vector<Note>{{1319, 0.02, 0.07, 0.1}, {1976, 0.09, 0.12, 0.1}};
  Samples samples(
      static_cast<std::size_t>((notes.back().start + 7 * notes.back().ring) * kSampleRate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    for (const Note& note : notes) {
      const Seconds time = std::max(0.0, static_cast<double>(i) / kSampleRate - note.start);
      samples[i] +=
          static_cast<float>(note.level * std::min(1.0, time / 0.001) *
                             std::exp(-time / note.ring) * std::sin(2 * kPi * note.hertz * time));
    }
  }
  return samples;
}

}  // namespace crokinole
