#include "src/coach/daily_five.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ai/strategist.hpp"
#include "ai/style.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

namespace {

// Links and stored results rely on these layouts and their order, so they must never change. Every
// one of them is tested to be makeable.

/// In whole millimetres.
using Place = glm::ivec2;
using Layout = std::vector<Place>;

/// The points of a lattice from `low` to `high` that are from `inner` to `outer` from the hole.
std::vector<Place> lattice(Place low, Place high, int step, int inner, int outer) {
  std::vector<Place> places;
  for (int y = low.y; y <= high.y; y += step) {
    for (int x = low.x; x <= high.x; x += step) {
      if (const int reach = x * x + y * y; reach >= inner * inner && reach <= outer * outer)
        places.emplace_back(x, y);
    }
  }
  return places;
}

std::vector<Layout> layouts_of(DailyKind kind) {
  std::vector<Layout> layouts;
  const auto singly = [&](const std::vector<Place>& places) {
    for (const Place place : places) layouts.push_back({place});
  };
  switch (kind) {
    case DailyKind::open_twenty: singly(lattice({-70, -220}, {70, -130}, 5, 0, 250)); break;
    case DailyKind::takeout:
      singly(lattice({-240, -200}, {240, 40}, 12, 130, 250));
      singly(lattice({-72, -72}, {72, 72}, 12, 45, 72));
      break;
    case DailyKind::hide: singly(lattice({-108, -194}, {108, -128}, 6, 0, 215)); break;
    case DailyKind::double_takeout:
      for (const Place first : lattice({-160, -180}, {160, -110}, 10, 150, 210)) {
        const int out = first.x < 0 ? -1 : 1;
        for (const Place step : {Place(40, 0), Place(42, 14), Place(44, -8)})
          layouts.push_back({first, first + Place(out * step.x, step.y)});
      }
      break;
    case DailyKind::ricochet:
      singly(lattice({-56, -38}, {-22, 18}, 2, 36, 56));
      singly(lattice({22, -38}, {56, 18}, 2, 36, 56));
      break;
  }
  Random random(index_of(kind));
  for (std::size_t left = layouts.size(); left > 1; --left)
    std::swap(layouts[left - 1], layouts[random.below(left)]);
  return layouts;
}

bool does_task(std::size_t shot, const Ruling& ruling) {
  if (!ruling.valid()) return false;
  switch (static_cast<DailyKind>(shot)) {
    case DailyKind::takeout: return ruling.takeouts_by(0) >= 1;
    case DailyKind::hide: return hides_shooter(ruling);
    case DailyKind::double_takeout: return ruling.takeouts_by(0) >= 2;
    case DailyKind::open_twenty:
    case DailyKind::ricochet: break;
  }
  return ruling.twenties_for(0) > 0;
}

/// A way to play one of the shots, and how it goes with a hand.
struct Attempt {
  Shot shot;
  double mean_score = 0;
  Probability chance = 0;
};

Attempt attempt_of(std::size_t shot, const Position& position, const Hand& hand,
                   const Shot& intended) {
  constexpr int kTrials = 300;
  const FreeArc arc(position);
  Random random(shot);
  Attempt attempt{intended};
  for (const Slip& slip : even_slips(kTrials, random)) {
    const Outcome outcome =
        predict(position.discs, executed_shot(intended, hand, slip, arc), material_of(kUsualBoard));
    const DailyMark mark = daily_mark(shot, position, rule(position, outcome));
    attempt.mean_score += static_cast<double>(mark.score) / kTrials;
    attempt.chance += (mark.made ? 1.0 : 0.0) / kTrials;
  }
  return attempt;
}

/// The likeliest ways for a hand to do what is asked, and to do so with the shooter kept. The one
/// that scores most comes first.
std::vector<Attempt> attempts_at(std::size_t shot, const Position& position, const Hand& hand,
                                 int simulations, const std::stop_token& stop) {
  const Situation situation{.position = position,
                            .hands = {hand, hand, hand, hand},
                            .material = material_of(kUsualBoard)};
  const auto kind = static_cast<DailyKind>(shot);
  std::vector<Attempt> attempts;
  for (const bool keeps : {false, true}) {
    if (keeps && kind != DailyKind::takeout && kind != DailyKind::double_takeout) break;
    const Objective objective = [&](const Shot& /*executed*/, const Ruling& ruling) {
      return does_task(shot, ruling) && !(keeps && ruling.discs.back().out());
    };
    const Decision found = search(situation, {.simulations = simulations},
                                  fitted_network(position.mode), 1, stop, objective);
    for (const Appraisal& each : found.ranked)
      attempts.push_back(attempt_of(shot, position, hand, each.shot));
  }
  std::ranges::stable_sort(attempts, std::greater(), &Attempt::mean_score);
  return attempts;
}

}  // namespace

std::size_t daily_cycle(std::size_t shot) {
  return layouts_of(static_cast<DailyKind>(shot)).size();
}

Position daily_position(Day day, std::size_t shot) {
  const auto kind = static_cast<DailyKind>(shot);
  const std::vector<Layout> layouts = layouts_of(kind);
  Position position = opening_position(Mode::singles);
  const Side owner = kind == DailyKind::open_twenty ? 0 : 1;
  for (const Place place :
       layouts[static_cast<std::size_t>(day.time_since_epoch().count()) % layouts.size()]) {
    position.discs.push_back({Vec2(place), owner});
    --position.left[owner];
  }
  return position;
}

GameSetup daily_setup(Day day, std::size_t shot, const Controller& person) {
  GameSetup setup = setup_from(daily_position(day, shot), person);
  setup.players[1].name = PlayerName::label(title_of(Paint::blue));
  setup.terms = {GameKind::rated};
  return setup;
}

DailyMark daily_mark(std::size_t shot, const Position& before, const Ruling& ruling) {
  if (!ruling.valid()) return {};
  const bool made = does_task(shot, ruling);
  const Points gain =
      lead_of(0, round_points(ruling.next), 2) - lead_of(0, round_points(before), 2);
  return {std::max(0, gain) + (made ? kDailyBonus : 0), made};
}

DailyAnswer daily_answer(Day day, std::size_t shot, const std::stop_token& stop) {
  constexpr int kSimulations = 12000;
  const Position position = daily_position(day, shot);
  // One that mostly scores without the task is no answer to it.
  constexpr Probability kLeastChance = 0.1;
  std::vector<DailyAnswer> answers;
  for (const Attempt& each : attempts_at(shot, position, club_bot().hand, kSimulations, stop)) {
    const Ruling ruling =
        rule(position, play_on_table(position.discs, each.shot, material_of(kUsualBoard)));
    answers.push_back({each.shot, daily_mark(shot, position, ruling), each.chance});
    if (answers.back().mark.made && each.chance >= kLeastChance) return answers.back();
  }
  return answers.front();
}

std::size_t DailyReport::rival_near(Points total) const {
  return static_cast<std::size_t>(
      std::ranges::min_element(rivals, {}, [&](Points score) { return std::abs(score - total); }) -
      rivals.begin());
}

DailyReport DailyReportRequest::run(const std::stop_token& stop) const {
  constexpr int kSimulations = 3000;
  DailyReport report;
  std::array<double, kRivalCount> totals{};
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    report.answers[shot] = daily_answer(day, shot, stop);
    const Position position = daily_position(day, shot);
    for (const Rival& rival : rivals())
      totals[rival.place()] +=
          attempts_at(shot, position, rival.bot().hand, kSimulations, stop).front().mean_score;
  }
  std::ranges::transform(totals, report.rivals.begin(),
                         [](double total) { return static_cast<Points>(std::lround(total)); });
  return report;
}

}  // namespace crokinole
