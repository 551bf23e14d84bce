#include "ai/strategist.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "ai/climb.hpp"
#include "ai/effort.hpp"
#include "ai/parallel.hpp"
#include "ai/proposal.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

namespace {

/// A count that grows with the budget: so many for each simulation in it, within limits.
struct Allowance {
  double per_simulation;
  int least;
  int most;
};

// Sampling and screening.

/// Shots sampled. Fewer miss narrow chances; more leave less of the budget for trials with error.
constexpr Allowance kSamples{0.14, 0, 40000};
/// Shots sampled, where this gives more. Without it a small budget leaves whole lanes untried.
constexpr Allowance kSamplesOnSmallBudget{0.35, 16, 1000};
/// Shots that pass from the screen to the race. The screen sees no error, so fewer lose safe shots
/// to ones that need a perfect hand. Each costs about one simulation for each halving of the race.
constexpr Allowance kEntrants{0.04, 8, 20000};

// The race.

/// Trials of each entrant before the first halving: a slip and its opposite. With one, a shot is
/// judged by an error to one side only. The cost of the whole race is in proportion to it.
constexpr std::size_t kFirstTrials = 2;
/// Shots left when the race ends. Fewer take more of the budget from the climb; more end the race
/// sooner, so they are ranked on fewer trials.
constexpr Allowance kSurvivors{1 / 700.0, 8, 1000};
/// Shots that go out of a field this small may still climb, where all the survivors are one shot.
/// In a larger field they have had too few trials to be trusted.
constexpr std::size_t kRunnersUp = 512;

// Two shots are alike when they are within all of these. Tighter fills the finalists with copies of
// one shot; looser drops a different idea as a copy.

/// Between end points: under a disc's radius, so that cuts on a disc's two sides stay apart.
constexpr Millimetres kAlikeEnds = 14;
/// Between starts: a little over a disc's width.
constexpr Millimetres kAlikeStarts = 40;
/// The limits of one speed over the other. They are near reciprocals, or order would matter.
constexpr double kAlikeSlower = 0.7;
constexpr double kAlikeFaster = 1.4;

// The climb.

/// Distinct shots that start it. Fewer lose an idea that would win once it is exact; more leave
/// each too few trials to feel the slope.
constexpr Allowance kClimbers{1 / 2000.0, 4, 128};
/// The climbers are halved in stages, down to this many, which are reported.
constexpr Allowance kFinalists{1 / 2000.0, 3, 4};
/// In each stage. Fewer do not reach the top; more have fewer trials each, and wander.
constexpr int kStepsInAStage = 7;
/// The fewest pairs of trials in a step. A small budget takes fewer steps instead.
constexpr int kFewestPairs = 4;
/// The very last step is this much shorter, since nothing corrects it.
constexpr double kLastStep = 0.4;
/// Trials of each finalist, to choose among them. With fewer, luck chooses.
constexpr Allowance kPlayOffTrials{1 / 100.0, 32, 4096};

// Reporting. Fewer trials make the stated odds noisy; more are taken from refining.

/// Trials for the odds of the chosen shot.
constexpr Allowance kLeaderOddsTrials{1 / 20.0, 96, 4000};
/// Trials for the odds of each other finalist.
constexpr Allowance kOtherOddsTrials{1 / 100.0, 8, 1000};
/// Trials for each finalist once the search is stopped. More keep the caller waiting.
constexpr int kStoppedOddsTrials = 16;

// Work, as shares of the budget's. They bind only among packed discs.

/// For the screen. Whatever it has not reached by then is left untried.
constexpr double kScreenWork = 0.4;
/// For each finalist's odds, on top of the budget.
constexpr double kOddsWork = 0.15;
/// Shots screened between two looks at the work done. More overshoot further; fewer leave cores
/// idle.
constexpr Allowance kScreenBatch{1 / 100.0, 4, 512};

using Field = std::vector<Runner>;

Work cost_of(const Field& field) {
  return std::transform_reduce(field.begin(), field.end(), Work{0}, std::plus(),
                               std::mem_fn(&Runner::cost));
}

/// Keeps the best `count`, best first.
void keep_best(Field& field, std::size_t count) {
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(field.size());
  for (const Runner& runner : field) order.emplace_back(-runner.tally.mean_merit(), order.size());
  std::ranges::sort(order);
  order.resize(std::min(count, order.size()));

  Field kept;
  kept.reserve(order.size());
  for (const auto& [merit, index] : order) kept.push_back(field[index]);
  field = std::move(kept);
}

/// Whether a player would call these the same shot.
bool alike(const Candidate& a, const Candidate& b) {
  const double ratio = a.shot.speed() / b.shot.speed();
  return glm::distance(a.end, b.end) < kAlikeEnds &&
         glm::distance(a.shot.start, b.shot.start) < kAlikeStarts && ratio > kAlikeSlower &&
         ratio < kAlikeFaster;
}

/// The first `count` that are not like an earlier one.
Field distinct(const Field& field, int count) {
  Field kept;
  for (const Runner& runner : field) {
    const auto same = [&](const Runner& other) { return alike(runner.candidate, other.candidate); };
    if (std::ssize(kept) < count && std::ranges::none_of(kept, same)) kept.push_back(runner);
  }
  return kept;
}

class Search {
 public:
  Search(const Situation& situation, const Thinking& thinking, const Network& network, Seed seed,
         std::stop_token stop, const Objective& objective)
      : situation_(situation),
        thinking_(thinking),
        simulations_(static_cast<int>(thinking.simulations * affordable_share(situation))),
        work_(thinking.simulations),
        seed_(seed),
        stop_(std::move(stop)),
        judge_(situation, thinking.outlook, network, objective),
        draws_(seed, 0, Purpose::trials),
        spot_(open_spot(situation, thinking, judge_.arc())) {
    judge_.set_style(thinking.style);
    judge_.set_most_work(work_.most_for_a_shot());
  }

  Decision run() {
    Field field = screen(sample());
    race(field, kFirstTrials, static_cast<std::size_t>(allowed(kSurvivors)));
    report(choose(field));
    return std::move(decision_);
  }

 private:
  [[nodiscard]] int allowed(const Allowance& allowance) const {
    return std::clamp(static_cast<int>(allowance.per_simulation * simulations_), allowance.least,
                      allowance.most);
  }

  [[nodiscard]] WorkBudget share_of_work(double share) const {
    return WorkBudget(static_cast<int>(share * thinking_.simulations));
  }

  void spend(Work work) {
    work_.spend(work);
    decision_.work += work;
  }

  [[nodiscard]] bool must_end() const { return stop_.stop_requested() || work_.spent(); }

  std::vector<Candidate> sample() {
    Random random(seed_, 0, Purpose::sampling);
    const int count = std::max(allowed(kSamples), allowed(kSamplesOnSmallBudget));
    Proposal proposal = propose(situation_, thinking_, judge_.arc(), count, random);
    for (const Candidate& dropped : proposal.obstructed)
      decision_.paths.push_back({dropped.shot.start, dropped.end, std::nullopt});
    decision_.obstructed = static_cast<int>(proposal.obstructed.size());
    decision_.sampled = decision_.obstructed + static_cast<int>(proposal.candidates.size());
    return std::move(proposal.candidates);
  }

  /// Plays every sample once without error, and keeps the better ones.
  Field screen(const std::vector<Candidate>& candidates) {
    Field field;
    field.reserve(candidates.size());
    WorkBudget own = share_of_work(kScreenWork);
    while (field.size() < candidates.size() && (field.empty() || !own.spent())) {
      const std::size_t first = field.size();
      field.resize(
          std::min(candidates.size(), first + static_cast<std::size_t>(allowed(kScreenBatch))));
      parallel_for(field.size() - first, [&](std::size_t i) {
        const Tally tally = judge_.try_exactly(candidates[first + i].shot);
        field[first + i] = {candidates[first + i], tally, tally.work};
      });
      for (const Runner& runner : std::span(field).subspan(first)) {
        own.spend(runner.cost);
        spend(runner.cost);
      }
    }
    decision_.simulations += static_cast<int>(field.size());
    for (const Runner& runner : field) {
      decision_.paths.push_back(
          {runner.candidate.shot.start, runner.candidate.end, runner.tally.merit});
    }
    keep_best(field, static_cast<std::size_t>(allowed(kEntrants)));
    return field;
  }

  /// Where the work would run out, the last runners are dropped, and then the last slips.
  void try_field(Field& field, std::span<const Slip> slips) {
    for (Work cost = cost_of(field);
         field.size() > 1 && !work_.affords(Work{2 * kFirstTrials} * cost); field.pop_back())
      cost -= field.back().cost;
    slips = slips.first(
        static_cast<std::size_t>(work_.trials(static_cast<int>(slips.size()), cost_of(field))));
    std::vector<Shot> shots;
    shots.reserve(field.size());
    for (const Runner& runner : field) shots.push_back(runner.candidate.shot);
    const std::vector<Tally> tallies = judge_.try_all(shots, slips);
    for (std::size_t i = 0; i < field.size(); ++i) {
      field[i].tally.add(tallies[i]);
      field[i].cost = field[i].tally.work / field[i].tally.trials;
      spend(tallies[i].work);
    }
    decision_.simulations += static_cast<int>(shots.size() * slips.size());
  }

  /// Halves the field again and again, doubling the trials, with the same draws for every runner.
  /// It leaves the survivors, and behind them those that went out last.
  void race(Field& field, std::size_t first_trials, std::size_t survivors) {
    if (must_end()) return;
    std::size_t last_trials = first_trials;
    for (std::size_t size = field.size() / 2; size > survivors; size /= 2) last_trials *= 2;
    const std::vector<Slip> slips = even_slips(static_cast<int>(last_trials), draws_);

    for (Runner& runner : field) runner.tally = {};
    Field beaten;
    for (std::size_t done = 0, trials = first_trials; trials <= last_trials && !must_end();
         done = trials, trials *= 2) {
      try_field(field, std::span(slips).subspan(done, trials - done));
      keep_best(field, field.size());
      const std::size_t kept = std::min(field.size(), std::max(survivors, field.size() / 2));
      if (field.size() <= kRunnersUp)
        beaten.insert(beaten.begin(), field.begin() + static_cast<std::ptrdiff_t>(kept),
                      field.end());
      field.resize(kept);
    }
    field.insert(field.end(), beaten.begin(), beaten.end());
  }

  /// Moves the climbers uphill, and halves them, until the finalists are left.
  void climb(Field& climbers) {
    const int finalists = allowed(kFinalists);
    const int reserve = (finalists + 1) * allowed(kPlayOffTrials) + odds_trials(0) +
                        (finalists - 1) * odds_trials(1);
    const Climb climb(judge_, situation_.hand(), spot_);
    int stages = 1;
    for (auto size = std::ssize(climbers); size > finalists; size /= 2) ++stages;
    for (; stages > 0; --stages) {
      const int size = static_cast<int>(climbers.size());
      const int pairs = (simulations_ - reserve - decision_.simulations) / (2 * stages * size);
      const int steps = std::min(kStepsInAStage, pairs / kFewestPairs);
      for (int step = 0; step < steps && !must_end(); ++step) {
        if (step == 0) {
          for (Runner& runner : climbers) runner.tally = {};
        }
        const int trials = work_.trials(2 * (pairs / steps), cost_of(climbers));
        const bool last = stages == 1 && step + 1 == steps;
        spend(climb.step(climbers, even_slips(trials, draws_), last ? kLastStep : 1));
        decision_.simulations += trials * size;
      }
      keep_best(climbers, climbers.size());
      climbers = distinct(climbers, std::max(finalists, size / 2));
    }
  }

  /// The finalists of a field that has raced, with the one to play first.
  Field choose(const Field& field) {
    Field finalists = distinct(field, allowed(kClimbers));
    climb(finalists);
    // A climb can step off a narrow top, so the race's winner has another chance as it was.
    finalists.push_back(field.front());
    race(finalists, static_cast<std::size_t>(allowed(kPlayOffTrials)), finalists.size());
    finalists = distinct(finalists, allowed(kFinalists));
    // Nobody wonders what to play on an empty board.
    if (thinking_.looseness > 0 && !situation_.position.discs.empty()) choose_loosely(finalists);
    return finalists;
  }

  /// Brings one of the finalists to the front, the better ones more often.
  void choose_loosely(Field& finalists) const {
    const double looseness = merit_of(thinking_.looseness, thinking_.outlook);
    Random random(seed_, 0, Purpose::bot);
    // The highest of the merits, each plus Gumbel noise, is a draw from their softmax.
    std::vector<double> appeal;
    for (const Runner& finalist : finalists)
      appeal.push_back(finalist.tally.mean_merit() -
                       looseness * std::log(-std::log(random.uniform())));
    const auto chosen = finalists.begin() + (std::ranges::max_element(appeal) - appeal.begin());
    std::rotate(finalists.begin(), chosen, std::next(chosen));
  }

  [[nodiscard]] int odds_trials(std::size_t rank) const {
    if (stop_.stop_requested()) return kStoppedOddsTrials;
    return allowed(rank == 0 ? kLeaderOddsTrials : kOtherOddsTrials);
  }

  /// A winner's own trials flatter it, so the odds come from fresh draws.
  void report(const Field& finalists) {
    for (const Runner& finalist : finalists) {
      Random random(seed_, 0, Purpose::odds);
      const Shot& shot = finalist.candidate.shot;
      const int trials =
          share_of_work(kOddsWork).trials(odds_trials(decision_.ranked.size()), finalist.cost);
      const Tally tally = judge_.try_all({&shot, 1}, even_slips(trials, random)).front();
      decision_.ranked.push_back(judge_.appraise(shot, finalist.candidate.kind, tally));
      decision_.simulations += tally.trials;
      spend(tally.work);
    }
    const Outcome outcome =
        predict_counting(situation_.position.discs, decision_.ranked.front().shot,
                         situation_.material, work_.most_for_a_shot(), decision_.work);
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (outcome[disc].in_play) decision_.rests.push_back({disc, outcome[disc].at});
    }
  }

  const Situation& situation_;
  const Thinking& thinking_;
  /// Those of the budget that the position is expected to afford.
  int simulations_;
  WorkBudget work_;
  Seed seed_;
  std::stop_token stop_;
  Judge judge_;
  Random draws_;
  std::optional<Vec2> spot_;
  Decision decision_;
};

}  // namespace

Decision search(const Situation& situation, const Thinking& thinking, const Network& network,
                Seed seed, const std::stop_token& stop, const Objective& objective) {
  return Search(situation, thinking, network, seed, stop, objective).run();
}

Appraisal judge_shot(const Situation& situation, const Shot& shot, int trials, Seed seed) {
  Judge judge(situation, Outlook::winning, fitted_network(situation.position.mode));
  Random random(seed, 0, Purpose::odds);
  // One shot may well be dearer than a search's mean.
  const WorkBudget budget(2 * trials);
  judge.set_most_work(budget.most_for_a_shot());
  const int affordable = budget.trials(trials, judge.try_exactly(shot).work);
  return judge.appraise(shot, ShotKind::wild,
                        judge.try_all({&shot, 1}, even_slips(affordable, random)).front());
}

}  // namespace crokinole
