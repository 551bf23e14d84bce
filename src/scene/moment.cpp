#include "src/scene/moment.hpp"

#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

constexpr Colour kGold = Colour::hex(0xffc94d);

std::vector<TraceEvent> events_of(const Trace& trace, EventKind kind) {
  std::vector<TraceEvent> events;
  std::ranges::copy_if(trace.events, std::back_inserter(events),
                       [&](const TraceEvent& event) { return event.kind == kind; });
  return events;
}

void mark_rings(Marks& marks, Vec2 at, Side side, Millimetres reach, Seconds since) {
  for (const int ring : {0, 1, 2}) {
    const double way = progress(since, 0.12 * ring, 0.8);
    if (way > 0 && way < 1)
      marks.emplace_back(mark::Ring{
          at, kHoleRadius + reach * (1 - square(1 - way)),
          (ring == 1 ? on_wood(side) : Ink(kWhite)).faded(0.75 * (1 - way)), 1 + 4 * (1 - way)});
  }
}

/// The same sparks in every frame, thrown up from `at`.
void mark_fountain(Marks& marks, Vec2 at, Side side, int sparks, Seconds since) {
  /// Far less than the real one, so that the eye can follow them.
  constexpr MmPerSecondSquared kGravity = 900;
  Random random(static_cast<Seed>(sparks) + static_cast<Seed>(std::abs(at.x + 2 * at.y)));
  for (int spark = 0; spark < sparks; ++spark) {
    const Vec2 way = direction_at(random.uniform(0, 2 * kPi));
    const Vec2 drift = way * random.uniform(30, 150);
    const MmPerSecond rise = random.uniform(220, 440);
    const Seconds age = since - random.uniform(0, 0.1);
    const double spent = age / (2 * rise / kGravity);
    if (spent <= 0 || spent >= 1) continue;
    const auto place = [&](Seconds time) {
      return Vec3(at + way * (kHoleRadius + 4) + drift * time,
                  rise * time - kGravity / 2 * square(time));
    };
    const Ink ink = spark % 3 == 0 ? on_wood(side) : Ink(spark % 3 == 1 ? kGold : kWhite);
    marks.emplace_back(mark::Spark{place(std::max(0.0, age - 0.035)), place(age),
                                   ink.faded(std::min(1.0, 3 * (1 - spent)))});
  }
}

void mark_lit_path(Marks& marks, const Trace& trace, DiscIndex disc, Side side, Seconds time,
                   double strength) {
  const std::vector<Leg>& legs = trace.legs[disc];
  for (std::size_t leg = 0; leg + 1 < legs.size() && legs[leg].time < time; ++leg) {
    const std::vector<Vec2> ends{legs[leg].at,
                                 trace.state_at(disc, std::min(time, legs[leg + 1].time)).at};
    if (ends[0] == ends[1]) continue;
    marks.emplace_back(mark::Stroke{ends, glowing(kWhite.faded(0.5 * strength)), 12});
    marks.emplace_back(mark::Stroke{ends, on_wood(side).faded(0.8 * strength), 3});
  }
}

}  // namespace

std::optional<Moment> moment_of(const Feats& feats, const Trace& trace) {
  const std::vector<TraceEvent> drops = events_of(trace, EventKind::drop);
  const Seconds sunk = drops.empty() ? trace.duration : drops.front().time + 0.2;
  if (feats.has(Feat::double_takeout)) {
    const std::vector<TraceEvent> falls = events_of(trace, EventKind::ditch);
    const Seconds cleared = falls.size() < 2 ? trace.duration : falls[1].time + 0.1;
    return Moment{Cue::double_takeout, feats.has(Feat::twenty) ? std::max(sunk, cleared) : cleared,
                  true};
  }
  if (feats.has(Feat::ricochet_twenty) || feats.has(Feat::follow_through_twenty))
    return Moment{Cue::ricochet, sunk, true};
  return feats.has(Feat::twenty) ? std::optional(Moment{Cue::twenty, sunk}) : std::nullopt;
}

void mark_flourish(BoardScene& scene, const Moment& moment, const Trace& trace, Side side,
                   Seconds time) {
  const Seconds since = time - moment.time;
  if (since < 0 || since >= kFlourishTime) return;
  const double glow = progress(since, 0, 0.1) * (1 - progress(since, 0.6, kFlourishTime - 0.6));
  const DiscIndex shooter = trace.legs.size() - 1;
  if (moment.cue != Cue::twenty) mark_lit_path(scene.under_discs, trace, shooter, side, time, glow);
  for (const TraceEvent& event : trace.events) {
    if (event.kind == EventKind::drop) {
      mark_rings(scene.under_discs, {0, 0}, side, moment.rare ? 240 : 150, since);
      mark_fountain(scene.over_discs, {0, 0}, side, moment.rare ? 60 : 36, since);
    }
    if (event.kind == EventKind::disc_hit && event.disc == shooter && moment.rare)
      mark_rings(scene.under_discs, event.at, side, 30, since);
    if (event.kind == EventKind::ditch && event.disc != shooter &&
        moment.cue == Cue::double_takeout) {
      mark_lit_path(scene.under_discs, trace, event.disc, side, time, glow);
      mark_fountain(scene.over_discs, event.at, side, 24, since);
    }
  }
}

void mark_celebration(BoardScene& scene, Side side, Seconds time) {
  constexpr Seconds kEachPeg = 0.12;
  for (std::size_t peg = 0; peg < kPegs.size(); ++peg)
    mark_fountain(scene.over_discs, kPegs[peg], side, 21,
                  time - kEachPeg * static_cast<double>(peg));
  const Seconds since = time - kEachPeg * kPegs.size() - 0.2;
  mark_rings(scene.under_discs, {0, 0}, side, kOuterLine - kHoleRadius, since);
  mark_fountain(scene.over_discs, {0, 0}, side, 90, since);
}

}  // namespace crokinole
