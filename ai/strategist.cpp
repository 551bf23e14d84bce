#include "ai/strategist.hpp"

#include <algorithm>

#include "ai/craft_sampler.hpp"
#include "ai/effort.hpp"
#include "ai/obstruction.hpp"
#include "ai/parallel.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

namespace {

struct Runner {
  Candidate candidate;
  Tally tally;
};
using Field = std::vector<Runner>;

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
  return glm::distance(a.end, b.end) < 14 && glm::distance(a.shot.start, b.shot.start) < 70 &&
         ratio > 0.7 && ratio < 1.4;
}

class Search {
 public:
  Search(const Situation& situation, const Thinking& thinking, const Network& network, Seed seed,
         std::stop_token stop, const Objective& objective)
      : situation_(situation),
        thinking_(thinking),
        seed_(seed),
        stop_(std::move(stop)),
        judge_(situation, thinking.outlook, network, objective),
        draws_(seed, 0, Purpose::trials),
        nudges_(seed, 0, Purpose::refining) {}

  Decision run() {
    Field field = screen(sample());
    race(field, 2, static_cast<std::size_t>(share(1 / 2500.0, 4, 24)));
    Field finalists = distinct(field);
    refine(finalists);
    report(finalists);
    return std::move(decision_);
  }

 private:
  /// A part of the budget, within limits.
  [[nodiscard]] int share(double part, int least, int most) const {
    return std::clamp(static_cast<int>(part * thinking_.simulations), least, most);
  }

  std::vector<Candidate> sample() {
    Random random(seed_, 0, Purpose::sampling);
    const int count = std::max(share(0.14, 0, 40000), share(0.35, 16, 1000));
    const int craft = static_cast<int>(thinking_.craft * count);
    std::vector<Candidate> candidates =
        sample_direct(situation_, judge_.arc(), std::max(1, count - craft), random);
    decision_.sampled = static_cast<int>(candidates.size());
    decision_.obstructed =
        static_cast<int>(std::erase_if(candidates, [&](const Candidate& candidate) {
          if (!obstructed(candidate, situation_.position.discs)) return false;
          decision_.paths.push_back({candidate.shot.start, candidate.end, std::nullopt});
          return true;
        }));
    // The more lanes are shut, the more it pays to look for a way round.
    const int extra = candidates.empty()
                          ? count
                          : craft + static_cast<int>(thinking_.craft * decision_.obstructed);
    const std::vector<Candidate> crafted = sample_craft(situation_, judge_.arc(), extra, random);
    decision_.sampled += extra;
    candidates.insert(candidates.end(), crafted.begin(), crafted.end());
    return candidates;
  }

  /// Plays every sample once without error, and keeps the better ones.
  Field screen(const std::vector<Candidate>& candidates) {
    Field field(candidates.size());
    parallel_for(field.size(), [&](std::size_t i) {
      field[i] = {candidates[i], judge_.try_exactly(candidates[i].shot)};
    });
    decision_.simulations += static_cast<int>(field.size());
    for (const Runner& runner : field) {
      decision_.paths.push_back(
          {runner.candidate.shot.start, runner.candidate.end, runner.tally.merit});
    }
    keep_best(field, static_cast<std::size_t>(share(0.05, 8, 20000)));
    return field;
  }

  void try_field(Field& field, std::span<const Slip> slips) {
    std::vector<Shot> shots;
    shots.reserve(field.size());
    for (const Runner& runner : field) shots.push_back(runner.candidate.shot);
    const std::vector<Tally> tallies = judge_.try_all(shots, slips);
    for (std::size_t i = 0; i < field.size(); ++i) field[i].tally.add(tallies[i]);
    decision_.simulations += static_cast<int>(shots.size() * slips.size());
  }

  /// Halves the field again and again, doubling the trials, with the same draws for every runner.
  void race(Field& field, std::size_t first_trials, std::size_t survivors) {
    if (stop_.stop_requested()) return;
    std::size_t last_trials = first_trials;
    for (std::size_t size = field.size() / 2; size > survivors; size /= 2) last_trials *= 2;
    const std::vector<Slip> slips = even_slips(static_cast<int>(last_trials), draws_);

    for (Runner& runner : field) runner.tally = {};
    for (std::size_t done = 0, trials = first_trials; trials <= last_trials;
         done = trials, trials *= 2) {
      try_field(field, std::span(slips).subspan(done, trials - done));
      keep_best(field, std::max(survivors, field.size() / 2));
      if (stop_.stop_requested()) return;
    }
  }

  [[nodiscard]] Field distinct(const Field& field) const {
    Field finalists;
    for (const Runner& runner : field) {
      const auto same = [&](const Runner& other) {
        return alike(runner.candidate, other.candidate);
      };
      if (std::ssize(finalists) < share(1 / 2000.0, 2, 4) && std::ranges::none_of(finalists, same))
        finalists.push_back(runner);
    }
    return finalists;
  }

  /// A nearby shot: from another start at the same point, a little off that point, at another
  /// weight.
  Candidate nudged(Candidate candidate, double size) {
    const Vec2 start = judge_.arc().shifted(candidate.shot.start, size * 14 * nudges_.normal());
    candidate.end += left_of(candidate.shot.heading()) * (size * 2.5 * nudges_.normal());
    const MmPerSecond speed = candidate.shot.speed() * std::exp(size * 0.1 * nudges_.normal());
    if (start != candidate.end) candidate.shot = shot_towards(start, candidate.end, speed);
    return candidate;
  }

  /// Races each finalist against its neighbours, then spends what is left on the leader.
  void refine(Field& finalists) {
    const int reserve = odds_trials(0) + (static_cast<int>(finalists.size()) - 1) * odds_trials(1);
    const auto trials = static_cast<std::size_t>(share(1 / 2500.0, 4, 256));
    const auto polish = [&](Runner& finalist, double size, std::size_t first_trials) {
      if (stop_.stop_requested() || decision_.simulations + reserve >= thinking_.simulations)
        return false;
      Field family{finalist};
      while (family.size() < 16) family.push_back({nudged(finalist.candidate, size), {}});
      race(family, first_trials, 1);
      finalist = family.front();
      return true;
    };
    for (Runner& finalist : finalists) polish(finalist, 1, trials);
    for (Runner& finalist : finalists) polish(finalist, 0.7, trials);
    race(finalists, static_cast<std::size_t>(share(1 / 100.0, 16, 4096)), finalists.size());
    while (polish(finalists.front(), 0.5, 2 * trials)) {
    }
  }

  [[nodiscard]] int odds_trials(std::size_t rank) const {
    if (stop_.stop_requested()) return 16;
    return rank == 0 ? share(1 / 20.0, 96, 4000) : share(1 / 100.0, 8, 1000);
  }

  /// A winner's own trials flatter it, so the odds come from fresh draws.
  void report(const Field& finalists) {
    for (const Runner& finalist : finalists) {
      Random random(seed_, 0, Purpose::odds);
      const Shot& shot = finalist.candidate.shot;
      const Tally tally =
          judge_.try_all({&shot, 1}, even_slips(odds_trials(decision_.ranked.size()), random))
              .front();
      decision_.ranked.push_back(judge_.appraise(shot, finalist.candidate.kind, tally));
      decision_.simulations += tally.trials;
    }
    const Outcome outcome =
        predict(situation_.position.discs, decision_.ranked.front().shot, situation_.material);
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (outcome[disc].in_play) decision_.rests.push_back({disc, outcome[disc].at});
    }
  }

  const Situation& situation_;
  const Thinking& thinking_;
  Seed seed_;
  std::stop_token stop_;
  Judge judge_;
  Random draws_;
  Random nudges_;
  Decision decision_;
};

}  // namespace

Decision search(const Situation& situation, const Thinking& thinking, const Network& network,
                Seed seed, const std::stop_token& stop, const Objective& objective) {
  Thinking affordable = thinking;
  affordable.simulations = static_cast<int>(thinking.simulations * affordable_share(situation));
  return Search(situation, affordable, network, seed, stop, objective).run();
}

Appraisal judge_shot(const Situation& situation, const Shot& shot, int trials, Seed seed) {
  const Judge judge(situation, Outlook::winning, fitted_network(situation.position.mode));
  Random random(seed, 0, Purpose::odds);
  return judge.appraise(shot, ShotKind::wild,
                        judge.try_all({&shot, 1}, even_slips(trials, random)).front());
}

}  // namespace crokinole
