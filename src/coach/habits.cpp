#include "src/coach/habits.hpp"

#include "src/coach/spread.hpp"

namespace crokinole {

namespace {

/// How much more a choice has of a habit than the best shot: 1 for plainly more, and -1 for less.
int leaning(Habit habit, const Spread& chosen, const Spread& best) {
  const auto sign = [](double difference, double plain) {
    return int{difference > plain} - int{difference < -plain};
  };
  // A shooter that sinks is not lost.
  const auto kept = [](const Spread& spread) {
    return spread.appraisal.stays + spread.odds().twenty;
  };
  switch (habit) {
    case Habit::near_hole: return sign(chosen.near_hole - best.near_hole, 0.3);
    case Habit::loses_shooter: return sign(kept(best) - kept(chosen), 0.3);
    case Habit::too_hard:
      return sign(std::log(chosen.appraisal.shot.speed() / best.appraisal.shot.speed()), 0.4);
    case Habit::leaves_disc: return sign(best.odds().takeout - chosen.odds().takeout, 0.3);
    case Habit::passes_twenty: break;
  }
  return sign(best.odds().twenty - chosen.odds().twenty, 0.15);
}

}  // namespace

void HabitRecord::add(const Situation& situation, const Shot& intended, const ShotReview& review) {
  if (!situation.position.must_hit()) return;
  ++hits;
  if (review.choice_cost() < kSlightLoss) return;
  const Spread chosen = spread_of(situation, intended);
  const Spread best = spread_of(situation, review.best.shot);
  for (std::size_t habit = 0; habit < kHabits.size(); ++habit) {
    const int lean = leaning(static_cast<Habit>(habit), chosen, best);
    evidence[habit].cases += int{lean > 0};
    evidence[habit].cost += lean > 0 ? review.choice_cost() : 0;
    evidence[habit].contrary += int{lean < 0};
  }
}

std::vector<FoundHabit> habits_in(std::span<const HabitRecord> games) {
  /// In standard deviations of a sign test. Five habits are tried, so 2 would often be chance.
  constexpr double kSure = 2.4;
  /// It must be in one hit of this many to be called a habit.
  constexpr int kRarest = 10;
  int hits = 0;
  for (const HabitRecord& game : games) hits += game.hits;
  std::vector<FoundHabit> found;
  for (std::size_t habit = 0; habit < kHabits.size(); ++habit) {
    FoundHabit all{static_cast<Habit>(habit)};
    auto& [cases, cost, contrary] = all.evidence;
    for (const HabitRecord& game : games) {
      cases += game.evidence[habit].cases;
      cost += game.evidence[habit].cost;
      contrary += game.evidence[habit].contrary;
      all.games += int{game.evidence[habit].cases > 0};
    }
    if (all.games > 1 && cases * kRarest >= hits &&
        cases - contrary > kSure * std::sqrt(cases + contrary))
      found.push_back(all);
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const FoundHabit& each) { return each.evidence.cost; });
  return found;
}

}  // namespace crokinole
