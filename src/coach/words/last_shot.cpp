#include "src/coach/words/last_shot.hpp"

#include "src/platform/language.hpp"

#include <span>
#include <utility>

namespace crokinole {

namespace {

/// A way to gain points. They are listed from the easiest.
struct Need {
  MessageId words;
  std::size_t takeouts;
  Points shooter;
};

constexpr std::array<Need, 4> kOpenNeeds{{{msgid("Needs a disc on the board"), 0, 5},
                                          {msgid("Needs a disc on the 15 line"), 0, 10},
                                          {msgid("Needs a disc in the 15"), 0, 15},
                                          {msgid("Needs a 20"), 0, kTwenty}}};
constexpr std::array<Need, 13> kHitNeeds{{{msgid("Needs a takeout"), 1, 0},
                                          {msgid("Needs a hit, and to stay on"), 0, 5},
                                          {msgid("Needs a takeout, and to stay on"), 1, 5},
                                          {msgid("Needs a takeout, and to stay in the 10"), 1, 10},
                                          {msgid("Needs a takeout, and to stay in the 15"), 1, 15},
                                          {msgid("Needs a takeout and a 20"), 1, kTwenty},
                                          {msgid("Needs a double"), 2, 0},
                                          {msgid("Needs a double, and to stay on"), 2, 5},
                                          {msgid("Needs a double, and to stay in the 10"), 2, 10},
                                          {msgid("Needs a double, and to stay in the 15"), 2, 15},
                                          {msgid("Needs a double and a 20"), 2, kTwenty},
                                          {msgid("Needs a triple, and to stay in the 15"), 3, 15},
                                          {msgid("Needs a triple and a 20"), 3, kTwenty}}};

/// What a last shot can be for, from the least.
enum class Prize : std::uint8_t { nothing, tie, round, survival, draw, game };
constexpr std::array kPrizeWords{MessageId{},
                                 msgid("Last shot, to tie the round"),
                                 msgid("Last shot, for the round"),
                                 msgid("Last shot, to stay in the game"),
                                 msgid("Last shot, to draw the game"),
                                 msgid("Last shot, for the game")};

/// What `side` has if the round ends with `after`, and would not have with `before`.
Prize gained(const Format& format, const Standing& standing, Side side, const Scores& before,
             const Scores& after) {
  const auto rank = [&](const SideSet& best) {
    return !best[side] ? 0 : (best.count() > 1 ? 1 : 2);
  };
  const auto in_game = [&](const Scores& points) {
    const Standing next = after_round(format, standing, points);
    return next.over ? rank(next.contenders) : int{next.contenders[side]};
  };
  if (in_game(after) > in_game(before)) {
    if (!after_round(format, standing, after).over) return Prize::survival;
    return in_game(after) == 2 ? Prize::game : Prize::draw;
  }
  const int in_round = rank(leaders(after, standing.contenders));
  if (in_round <= rank(leaders(before, standing.contenders))) return Prize::nothing;
  return in_round == 2 ? Prize::round : Prize::tie;
}

/// Each takeout is of the best disc of the best other side that has one.
std::optional<Scores> points_after(Position position, const Need& way) {
  for (std::size_t taken = 0; taken < way.takeouts; ++taken) {
    const Scores points = round_points(position);
    const Disc* best = std::ranges::max_element(position.discs, {}, [&](const Disc& disc) {
      return std::tuple(disc.side != position.side(), points[disc.side], zone_points(disc.at));
    });
    if (best == position.discs.end() || best->side == position.side()) return std::nullopt;
    position.discs.erase(static_cast<std::size_t>(best - position.discs.begin()));
  }
  Scores points = round_points(position);
  points[position.side()] += way.shooter;
  return points;
}

std::optional<LastShotCall> shoot_out_call(const Format& format, const Match& match) {
  const Side side = match.position.side();
  Position missed = match.position;
  pass_turn(missed);
  Position sunk = missed;
  ++sunk.twenties[side];
  const Standing with = after_shot(format, match.standing, sunk).standing;
  const Standing without = after_shot(format, match.standing, missed).standing;
  if (with.over == without.over && with.contenders == without.contenders) return std::nullopt;
  return LastShotCall{
      with.over && with.contenders[side] ? tr("For the game") : tr("To stay in the game"),
      tr("Needs a 20")};
}

}  // namespace

std::optional<LastShotCall> call_for(const Format& format, const Match& match) {
  const auto& [standing, position] = match;
  if (standing.over || position.round_over()) return std::nullopt;
  if (standing.stage == Stage::shoot_out) return shoot_out_call(format, match);
  if (position.shots_left() > 1) return std::nullopt;

  const auto prize_for = [&](const Need& way) {
    const Position& now = match.position;
    const std::optional<Scores> points = points_after(now, way);
    return points ? gained(format, match.standing, now.side(), round_points(now), *points)
                  : Prize::nothing;
  };
  Prize best = Prize::nothing;
  Need need{{}, 1, 0};
  // A disc that stops short of the middle is a foul, where that rule is played.
  const std::span<const Need> open = std::span(kOpenNeeds).subspan(position.play_to_middle ? 1 : 0);
  for (const Need& way : position.must_hit() ? std::span<const Need>(kHitNeeds) : open) {
    // A double is a long shot, so it is called for only if no less will gain anything.
    if (best > Prize::nothing && way.takeouts > std::max<std::size_t>(1, need.takeouts)) break;
    if (const Prize prize = prize_for(way); prize > best)
      std::tie(best, need) = std::pair(prize, way);
  }
  if (best == Prize::nothing) return std::nullopt;
  // Neither of the two easiest hits includes the other.
  if (need.takeouts == 1 && need.shooter == 0 && prize_for(kHitNeeds[1]) == best)
    need.words = msgid("Needs a takeout, or a hit that stays on");
  return LastShotCall{tr(kPrizeWords[index_of(best)]), tr(need.words)};
}

bool came_off(const Format& format, const Match& before, const Position& ruled) {
  const Side side = before.position.side();
  if (!call_for(format, before)) return false;
  if (before.standing.stage == Stage::shoot_out)
    return ruled.twenties[side] > before.position.twenties[side] &&
           after_shot(format, before.standing, ruled).standing.over;
  return gained(format, before.standing, side, round_points(before.position), round_points(ruled)) >
         Prize::tie;
}

}  // namespace crokinole
