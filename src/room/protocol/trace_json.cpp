#include "src/room/protocol/trace_json.hpp"

#include <cmath>
#include "game/json_writer.hpp"
#include "physics/board.hpp"

namespace crokinole {

namespace {

constexpr std::array<std::string_view, 6> kEventKindNames{"flick", "disc_hit", "peg_hit",
                                                          "lip",   "drop",     "ditch"};
constexpr std::size_t kMostTraceItems = 20'000;
constexpr Range kTraceTimes{0, 300};
constexpr Range kTracePlaces{-1e4, 1e4};
constexpr Range kTraceSpeeds{-1e5, 1e5};

/// Finer than any screen shows, and half as long to write.
double rounded(double value, double parts = 1e3) {
  return std::round(value * parts) / parts;
}

Leg read_leg(const Field& field, MmPerSecondSquared slowing) {
  const std::vector<Field> part = field.items(7, 7);
  const Seconds time = part[0].number(kTraceTimes);
  const Seconds spins_for = part[6].number(kTraceTimes);
  return {time,
          {part[1].number(kTracePlaces), part[2].number(kTracePlaces)},
          {part[3].number(kTraceSpeeds), part[4].number(kTraceSpeeds)},
          Spin(part[5].number(kTraceSpeeds), time, spins_for * slowing, slowing)};
}

TraceEvent read_trace_event(const Field& field, std::size_t discs) {
  const std::vector<Field> part = field.items(7, 7);
  const auto kind = part[1].choice<EventKind>(kEventKindNames, msgid("event"));
  return {part[0].number(kTraceTimes),
          kind,
          part[2].index(discs),
          part[3].index(kind == EventKind::disc_hit ? discs : kMaxDiscs + kPegs.size()),
          {part[4].number(kTracePlaces), part[5].number(kTracePlaces)},
          std::abs(part[6].number(kTraceSpeeds))};
}

}  // namespace

Json json_of(const Trace& trace) {
  Json legs = Json::array();
  for (const std::vector<Leg>& path : trace.legs) {
    Json& each = legs.emplace_back(Json::array());
    for (const auto& [time, at, velocity, spin] : path)
      each.push_back({rounded(time, 1e6), rounded(at.x), rounded(at.y), rounded(velocity.x),
                      rounded(velocity.y), rounded(spin.rim_at(time)),
                      rounded(std::max(0.0, spin.ends() - time))});
  }
  Json events = Json::array();
  for (const auto& [time, kind, disc, other, at, speed] : trace.events)
    events.push_back({rounded(time, 1e6), kEventKindNames[index_of(kind)], disc, other,
                      rounded(at.x), rounded(at.y), rounded(speed)});
  return {{"deceleration", trace.deceleration},
          {"duration", rounded(trace.duration, 1e6)},
          {"legs", std::move(legs)},
          {"events", std::move(events)}};
}

Trace read_trace(const Field& field, std::size_t discs) {
  Trace trace{.deceleration = field.at("deceleration").number({1, 1e5}),
              .duration = field.at("duration").number(kTraceTimes)};
  for (const Field& each : field.at("legs").items(discs, discs)) {
    std::vector<Leg>& path = trace.legs.emplace_back();
    for (const Field& leg : each.items(1, kMostTraceItems))
      path.push_back(read_leg(leg, trace.deceleration));
    if (path[0].time != 0 || !std::ranges::is_sorted(path, {}, &Leg::time))
      each.fail("must run in order from time 0");
  }
  for (const Field& event : field.at("events").items(0, kMostTraceItems))
    trace.events.push_back(read_trace_event(event, discs));
  return trace;
}

}  // namespace crokinole
