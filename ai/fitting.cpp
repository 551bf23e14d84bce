#include "ai/fitting.hpp"
#include <algorithm>
#include <stdexcept>

#include "ai/training.hpp"

namespace crokinole {

namespace {

/// Each generation's share of the rounds. Early generations play badly, so they are short, and are
/// forgotten after a few more.
constexpr std::array<int, 14> kFromNothing{1, 1, 1, 1, 2, 2, 3, 4, 6, 10, 14, 17, 19, 19};
constexpr std::array<int, 7> kAdapting{4, 6, 10, 15, 20, 20, 25};
constexpr std::array<int, 4> kCalibrating{10, 20, 30, 40};

struct Schedule {
  std::span<const int> percents;
  /// See SelfPlay. Below 1 the targets are less noisy, which sharpens the judgement of the board,
  /// but each generation leans on the last, and all come to underrate a gap in skill.
  double carry;
  int epochs;
  double pace;
  /// The last so many play with as much of their budgets as the mode affords. They are dearer, but
  /// teach what a budget is worth.
  std::size_t thorough;
  /// See SelfPlay.
  bool matches = false;
};

Weights improve(Weights network, const Schedule& schedule, Mode mode, int rounds, Seed seed,
                const FitReport& report) {
  const std::span<const int> percents = schedule.percents;
  constexpr std::size_t kRemembered = 5;
  constexpr int kQuickBudget = 1500;
  // A round of the other modes is longer, and its shots are dearer.
  const int thorough_budget = mode == Mode::singles ? Thinking{}.simulations : 4000;

  std::vector<Example> memory;
  std::vector<std::ptrdiff_t> sizes;
  FitProgress progress;
  for (std::size_t generation = 0; generation < percents.size(); ++generation) {
    const Seed stream = Random::derive(seed, generation, Purpose::fitting);
    const bool thorough = generation + schedule.thorough >= percents.size();
    const SelfPlay plan{.mode = mode,
                        .rounds = std::max(1, rounds * percents[generation] / 100),
                        .simulations = thorough ? thorough_budget : kQuickBudget,
                        .carry = generation < 2 ? 1 : schedule.carry,
                        .matches = schedule.matches};
    const std::vector<Example> fresh = play_for_examples(plan, Network(network), stream);
    progress.rounds_played += plan.rounds;
    progress.unseen_error = win_error(network, mode, fresh);

    if (generation >= kRemembered)
      memory.erase(memory.begin(), memory.begin() + sizes[generation - kRemembered]);
    memory.insert(memory.end(), fresh.begin(), fresh.end());
    sizes.push_back(std::ssize(fresh));
    train_at(schedule.pace, network, mode, memory, schedule.epochs, stream);
    progress.seen_error = win_error(network, mode, fresh);
    report(progress);
  }
  return network;
}

/// Each further side starts as a copy of the last one.
Weights widened(const Weights& from, Mode mode) {
  Weights network(mode);
  if (from.values.size() > network.values.size())
    throw std::invalid_argument("the network to start from has more sides than the mode");
  std::ranges::copy(from.values, network.values.begin());
  const std::size_t side =
      (feature_rows(Mode::three) - feature_rows(Mode::singles)) * Weights::kFirst;
  for (std::size_t i = from.values.size(); i < network.values.size(); ++i)
    network.values[i] = network.values[i - side];
  const std::size_t sides = lineup_of(mode).sides;
  for (Side added = sides - (network.values.size() - from.values.size()) / side; added < sides;
       ++added) {
    for (std::size_t row = Weights::kOutputLayer; row < Weights::kFirstLayer;
         row += Weights::kOutputs) {
      for (const std::size_t output : {row + added, row + Weights::kPointsOutput + added})
        network.values[output] = network.values[output - 1];
    }
  }
  return network;
}

}  // namespace

Weights fit_network(Mode mode, int rounds, Seed seed, const FitReport& report) {
  return improve(untrained_network(mode, seed),
                 {.percents = kFromNothing, .carry = 0.7, .epochs = 5, .pace = 1, .thorough = 5},
                 mode, rounds, seed, report);
}

Weights adapt_network(const Weights& from, Mode mode, int rounds, Seed seed,
                      const FitReport& report) {
  return improve(widened(from, mode),
                 {.percents = kAdapting, .carry = 0.6, .epochs = 3, .pace = 0.7, .thorough = 4},
                 mode, rounds, seed, report);
}

Weights calibrate_network(const Weights& from, Mode mode, int rounds, Seed seed,
                          const FitReport& report) {
  return improve(widened(from, mode),
                 {.percents = kCalibrating,
                  .carry = 1,
                  .epochs = 2,
                  .pace = 0.1,
                  .thorough = 4,
                  .matches = mode != Mode::singles},
                 mode, rounds, seed, report);
}

}  // namespace crokinole
