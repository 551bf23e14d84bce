#include "src/scene/shot_film.hpp"

#include <utility>

#include "physics/hole.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

constexpr Seconds kClearTime = 0.35;
// How long the board stands still after a shot: a usual one, one that loses a disc to a foul or the
// line, and a close call.
constexpr Seconds kUsualPause = 0.05;
constexpr Seconds kRemovalPause = 0.45;
constexpr Seconds kCloseCallPause = 1.3;

/// How long the disc is in the air.
Seconds flight_after(const Trace& trace, const TraceEvent& event) {
  if (event.kind == EventKind::lip) return hop_of(glm::length(event.at), event.speed).flight;
  return event.kind == EventKind::ditch ? time_to_land(departure_at(trace, event)) : 0;
}

}  // namespace

LineGap line_gap(Vec2 at) {
  const Millimetres radius = glm::length(at);
  const Millimetres line = radius < (kFifteenLine + kTenLine) / 2
                               ? kFifteenLine
                               : (radius < (kTenLine + kOuterLine) / 2 ? kTenLine : kOuterLine);
  return {line, std::abs(radius - line) - kLineReach};
}

ShotFilm::ShotFilm(const GameTree& tree, NodeId node, Trace trace)
    : trace_(std::move(trace)),
      ruling_(tree.turn(node).ruling),
      before_(leavings_at(tree, tree.parent(node))),
      exits_(ruling_.discs.size()),
      settled_(trace_.duration) {
  for (const TraceEvent& event : trace_.events) {
    if (event.kind == EventKind::lip) exits_[event.disc].lips.push_back(event);
    if (event.kind != EventKind::drop && event.kind != EventKind::ditch) continue;
    exits_[event.disc].fall = event;
    settled_ = std::max(settled_, event.time + kFallTime);
  }

  Seconds still = trace_.duration;
  for (const std::vector<Leg>& path : trace_.legs) still = std::max(still, path.back().spin.ends());
  settled_ = std::max(settled_, still);

  DiscSprites filled = before_.ditch;
  add_to_ditch(ruling_, turns_after(before_.turns, trace_), trace_, filled);
  std::size_t slot = before_.ditch.size();
  bool marks = !ruling_.valid();
  bool twenties = false;
  for (DiscIndex disc = 0; disc < ruling_.discs.size(); ++disc) {
    const RuledDisc& ruled = ruling_.discs[disc];
    if (ruled.out()) exits_[disc].ditch_place = filled[slot++].at;
    marks = marks || ruled.fate == Fate::line;
    twenties = twenties || ruled.fate == Fate::twenty;

    // A line's outer edge matters only for playing to the middle.
    const auto [line, gap] = line_gap(ruled.at);
    const bool to_middle =
        ruling_.reason == Reason::middle || ruling_.reason == Reason::short_of_middle;
    const bool matters =
        glm::length(ruled.at) < line ? ruling_.valid() : to_middle && line == kFifteenLine;
    if (matters && !ruled.knocked_back() && std::abs(gap) < 0.8 && trace_.legs[disc].size() > 1)
      close_call_ = disc;
  }
  clearing_ = settled_ + (close_call_ ? kCloseCallPause : (marks ? kRemovalPause : kUsualPause));
  board_ready_ = marks || close_call_ ? clearing_ : still + kUsualPause;
  length_ = clearing_ + (marks || twenties ? kClearTime : 0);
}

bool ShotFilm::tumbled(DiscIndex disc) const {
  const std::optional<TraceEvent>& fall = exits_[disc].fall;
  return fall && fall->kind == EventKind::ditch && ruling_.discs[disc].out();
}

DiscSprite ShotFilm::sliding(DiscIndex disc, Seconds time, bool calm) const {
  const Exit& exit = exits_[disc];
  const RuledDisc& ruled = ruling_.discs[disc];
  // The stored result is the truth, even if other physics made it.
  if (time >= settled_ && !tumbled(disc)) {
    const bool sunk = ruled.fate == Fate::twenty || (ruled.fate != Fate::board && exit.fall);
    return lying({sunk ? Vec2(0, 0) : ruled.at, ruled.side});
  }
  const Leg state = trace_.state_at(disc, time);
  DiscSprite sprite = lying({state.at, ruled.side}, glm::length(state.velocity));
  if (!exit.fall || time < exit.fall->time) {
    for (const TraceEvent& lip : exit.lips) {
      if (!calm) lip_out(departure_at(trace_, lip), time - lip.time, sprite);
    }
    return sprite;
  }
  const Seconds since = time - exit.fall->time;
  const bool drops = exit.fall->kind == EventKind::drop;
  if (!drops && !tumbled(disc)) return sprite;
  if (calm) {
    const double way = eased(progress(since, 0, kFallTime / 2));
    return {.at = between(exit.fall->at, drops ? Vec2(0, 0) : exit.ditch_place, way),
            .side = ruled.side,
            .height = -way * (drops ? kHoleDepth : kDitchDepth)};
  }
  if (drops) rattle_in(departure_at(trace_, *exit.fall), since, sprite);
  if (!drops) tumble_off(departure_at(trace_, *exit.fall), exit.ditch_place, since, sprite);
  return sprite;
}

void ShotFilm::clear_away(DiscIndex disc, Seconds time, Vec2 home, bool calm,
                          DiscSprite& sprite) const {
  const Fate fate = ruling_.discs[disc].fate;
  const bool twenty = fate == Fate::twenty;
  const double share = eased(progress(time, clearing_, kClearTime));
  if (!twenty) sprite.marked = progress(time, settled_, 0.2) * (1 - share);
  const Vec2 goal = twenty ? home : exits_[disc].ditch_place;
  if (calm) {
    sprite.opacity = std::abs(2 * share - 1);
    if (share < 0.5) return;
  }
  const double way = calm ? 1 : share;
  // It is lifted clear before it is carried.
  constexpr Millimetres kLift = 45;
  sprite.at = between(sprite.at, goal, square(way));
  sprite.tilt *= 1 - way;
  sprite.height =
      std::lerp(sprite.height, twenty ? 0 : -kDitchDepth, way) + kLift * std::sin(kPi * way);
  if (twenty) sprite.size = 1 - 0.4 * way;
}

DiscSprite ShotFilm::sprite_of(DiscIndex disc, Seconds time, const PerSide<Vec2>& homes,
                               bool calm) const {
  const RuledDisc& ruled = ruling_.discs[disc];
  DiscSprite sprite = sliding(disc, time, calm);
  sprite.turn =
      (disc < before_.turns.size() ? before_.turns[disc] : 0) + trace_.turn_at(disc, time);
  if (time >= settled_ && ruled.fate != Fate::board && !tumbled(disc))
    clear_away(disc, time, homes[ruled.side], calm, sprite);
  return sprite;
}

void ShotFilm::add_leaving(Seconds time, const PerSide<Vec2>& homes, bool calm,
                           BoardScene& scene) const {
  for (DiscIndex disc = 0; disc < ruling_.discs.size() && time < length_; ++disc) {
    if (ruling_.discs[disc].fate == Fate::board) continue;
    if (ruling_.discs[disc].out())
      std::erase_if(scene.discs, [&](const DiscSprite& sprite) {
        return sprite.at == exits_[disc].ditch_place;
      });
    scene.discs.push_back(sprite_of(disc, time, homes, calm));
  }
}

void ShotFilm::describe(Seconds time, const PerSide<Vec2>& homes, bool calm,
                        BoardScene& scene) const {
  scene.discs = before_.ditch;
  for (DiscIndex disc = 0; disc < ruling_.discs.size(); ++disc)
    scene.discs.push_back(sprite_of(disc, time, homes, calm));
  if (close_call_ && time >= settled_ && time < clearing_)
    scene.line_call = {ruling_.discs[*close_call_].at, ruling_.discs[*close_call_].side};
}

void ShotFilm::sound(Seconds from, Seconds to, double speed, Sounds& sounds) const {
  for (const TraceEvent& event : trace_.events) {
    if (event.time < from || event.time >= to) continue;
    const double rate = speed > 0 ? speed : 1;
    sounds.impacts.push_back({event.kind, event.speed, event.at,
                              speed > 0 ? (event.time - from) / speed : 0,
                              flight_after(trace_, event), rate});
    if (event.kind == EventKind::flick && speed == 1) sounds.slide = trace_;
  }
}

}  // namespace crokinole
