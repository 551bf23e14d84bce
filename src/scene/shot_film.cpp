#include "src/scene/shot_film.hpp"

#include <utility>

#include "src/scene/ditch.hpp"
#include "src/scene/rect.hpp"

namespace crokinole {

namespace {

constexpr Seconds kFallTime = 0.38;
constexpr Seconds kClearTime = 0.45;

/// Rocks back and forth, and dies away as `share` goes from 0 to 1.
double rocking(double share) {
  return std::sin(3 * kPi * share) * (1 - share);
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
    if (event.kind == EventKind::lip) exits_[event.disc].lip = event;
    if (event.kind != EventKind::drop && event.kind != EventKind::ditch) continue;
    const Vec2 velocity = trace_.state_at(event.disc, event.time - 1e-3).velocity;
    exits_[event.disc].fall = event;
    exits_[event.disc].heading = velocity == Vec2(0, 0) ? Vec2(0, 1) : glm::normalize(velocity);
    settled_ = std::max(settled_, event.time + kFallTime);
  }

  for (const std::vector<Leg>& path : trace_.legs)
    settled_ = std::max(settled_, path.back().spin.ends());

  DiscSprites filled = before_.ditch;
  add_to_ditch(ruling_, turns_after(before_.turns, trace_), filled);
  std::size_t slot = before_.ditch.size();
  bool marks = !ruling_.valid();
  bool twenties = false;
  for (DiscIndex disc = 0; disc < ruling_.discs.size(); ++disc) {
    const RuledDisc& ruled = ruling_.discs[disc];
    if (goes_to_ditch(ruled.fate)) exits_[disc].ditch_place = filled[slot++].at;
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
  clearing_ = settled_ + (close_call_ ? 1.7 : (marks ? 0.9 : 0.2));
  length_ = clearing_ + (marks || twenties ? kClearTime : 0);
}

bool ShotFilm::tumbled(DiscIndex disc) const {
  const std::optional<TraceEvent>& fall = exits_[disc].fall;
  return fall && fall->kind == EventKind::ditch && goes_to_ditch(ruling_.discs[disc].fate);
}

DiscSprite ShotFilm::sliding(DiscIndex disc, Seconds time, bool calm) const {
  const Exit& exit = exits_[disc];
  const RuledDisc& ruled = ruling_.discs[disc];
  DiscSprite sprite{trace_.state_at(disc, time).at, ruled.side};
  const double sway = calm ? 0 : 1;
  if (exit.lip && exit.lip->at != Vec2(0, 0)) {
    sprite.tilt =
        glm::normalize(exit.lip->at) * (0.6 * sway * rocking(progress(time, exit.lip->time, 0.3)));
  }
  // The stored result is the truth, even if other physics made it.
  if (time >= settled_ && !tumbled(disc)) {
    const bool sunk = ruled.fate == Fate::twenty || (ruled.fate != Fate::board && exit.fall);
    return {.at = sunk ? Vec2(0, 0) : ruled.at, .side = ruled.side, .height = sunk ? -1.0 : 0.0};
  }
  if (!exit.fall || time < exit.fall->time) return sprite;

  const double share = progress(time, exit.fall->time, kFallTime);
  const double slowing = 1 - std::pow(1 - share, 3);
  sprite.height = -slowing;
  sprite.tilt = exit.heading * (0.95 * sway * rocking(share));
  if (exit.fall->kind == EventKind::drop) {
    sprite.at = between(exit.fall->at, {0, 0}, slowing);
  } else if (tumbled(disc)) {
    // It flies on to the rail and rebounds, the more so the faster it left.
    const Vec2 at =
        between(exit.fall->at, exit.ditch_place, slowing) +
        exit.heading * (std::min(45.0, exit.fall->speed / 30) * std::sin(kPi * slowing));
    sprite.at = at * std::min(1.0, (kSurfaceRadius + kDitchWidth - kDiscRadius) / glm::length(at));
  }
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
  sprite.at = between(sprite.at, goal, way);
  sprite.height += ((twenty ? 0 : -1) - sprite.height) * way + 1.5 * std::sin(kPi * way);
  if (twenty) sprite.size = 1 - 0.4 * way;
}

void ShotFilm::describe(Seconds time, const PerSide<Vec2>& homes, bool calm,
                        BoardScene& scene) const {
  scene.discs = before_.ditch;
  for (DiscIndex disc = 0; disc < ruling_.discs.size(); ++disc) {
    const RuledDisc& ruled = ruling_.discs[disc];
    DiscSprite sprite = sliding(disc, time, calm);
    sprite.turn =
        (disc < before_.turns.size() ? before_.turns[disc] : 0) + trace_.turn_at(disc, time);
    if (time >= settled_ && ruled.fate != Fate::board && !tumbled(disc))
      clear_away(disc, time, homes[ruled.side], calm, sprite);
    scene.discs.push_back(sprite);
  }
  if (close_call_ && time >= settled_ && time < clearing_)
    scene.line_call = {ruling_.discs[*close_call_].at, ruling_.discs[*close_call_].side};
}

void ShotFilm::sound(Seconds from, Seconds to, double speed, Sounds& sounds) const {
  for (const TraceEvent& event : trace_.events) {
    if (event.time < from || event.time >= to) continue;
    sounds.impacts.push_back(
        {event.kind, event.speed, event.at, speed > 0 ? (event.time - from) / speed : 0});
    if (event.kind == EventKind::flick && speed == 1) sounds.slide = trace_;
  }
}

}  // namespace crokinole
