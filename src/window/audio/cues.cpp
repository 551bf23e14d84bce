#include "src/window/audio/cues.hpp"

namespace crokinole {

namespace {

struct Note {
  /// Semitones above middle C.
  double pitch;
  Seconds start;
  /// To fall to about a third.
  Seconds ring;
  double level;
};

std::vector<Note> notes_of(Cue cue) {
  switch (cue) {
    // The counts lead up to the beat, and the chime goes on from it.
    case Cue::count: return {{19, 0, 0.012, 0.14}};
    case Cue::beat: return {{24, 0, 0.03, 0.22}, {12, 0, 0.03, 0.12}};
    case Cue::chime:
      return {{28, 0.02, 0.08, 0.1},
              {31, 0.08, 0.08, 0.1},
              {36, 0.14, 0.2, 0.11},
              {12, 0.14, 0.25, 0.08}};
    case Cue::twenty: return {{7, 0, 0.12, 0.15}, {12, 0.09, 0.26, 0.17}, {0, 0.09, 0.26, 0.1}};
    // Two knocks, one for each disc, and the chord that they make.
    case Cue::double_takeout:
      return {{-5, 0, 0.1, 0.2},     {2, 0, 0.1, 0.12},   {0, 0.13, 0.1, 0.2}, {7, 0.13, 0.1, 0.12},
              {-12, 0.3, 0.3, 0.16}, {4, 0.3, 0.3, 0.12}, {12, 0.3, 0.3, 0.12}};
    // It glances down and up, as the disc did.
    case Cue::ricochet:
      return {{19, 0, 0.06, 0.12},    {12, 0.06, 0.06, 0.12}, {16, 0.12, 0.06, 0.12},
              {19, 0.18, 0.08, 0.12}, {24, 0.26, 0.3, 0.14},  {0, 0.26, 0.3, 0.12}};
    // A heartbeat.
    case Cue::last_shot:
      return {{-17, 0, 0.09, 0.26},
              {-19, 0.2, 0.14, 0.22},
              {-17, 0.8, 0.09, 0.2},
              {-19, 1, 0.16, 0.17}};
    case Cue::win:
      return {{0, 0, 0.12, 0.14},     {4, 0.12, 0.12, 0.14},  {7, 0.24, 0.12, 0.14},
              {12, 0.36, 0.18, 0.15}, {9, 0.6, 0.12, 0.13},   {11, 0.76, 0.12, 0.13},
              {14, 0.92, 0.12, 0.13}, {-12, 1.16, 0.5, 0.14}, {7, 1.16, 0.5, 0.09},
              {12, 1.16, 0.5, 0.1},   {16, 1.16, 0.5, 0.1}};
    case Cue::game_over: break;
  }
  return {{7, 0, 0.16, 0.12}, {2, 0.2, 0.16, 0.12}, {0, 0.42, 0.36, 0.12}, {-12, 0.42, 0.36, 0.1}};
}

}  // namespace

Samples synthesise_cue(Cue cue) {
  constexpr double kMiddleC = 261.63;
  constexpr double kRingsHeard = 6;
  Samples samples;
  for (const Note& note : notes_of(cue)) {
    const double hertz = kMiddleC * std::exp2(note.pitch / 12);
    const std::size_t first = samples_in(note.start);
    samples.resize(std::max(samples.size(), first + samples_in(kRingsHeard * note.ring)));
    // A tuned bar's overtone is two octaves up, and soon gone.
    add_ringing(std::span(samples).subspan(first), hertz, note.ring, note.level);
    add_ringing(std::span(samples).subspan(first), 4 * hertz, note.ring / 4, note.level / 4);
  }
  fade_out(samples);
  return samples;
}

}  // namespace crokinole
