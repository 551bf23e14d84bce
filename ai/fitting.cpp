#include "ai/fitting.hpp"

#include "ai/training.hpp"

namespace crokinole {

Network fit_network(Mode mode, int rounds, Seed seed,
                    const std::function<void(const FitProgress&)>& report) {
  // Early generations play badly, so they are short, and are forgotten after a few more.
  constexpr std::array<int, 16> kPercentOfRounds{1, 1, 1, 1,  2,  2,  3,  4,
                                                 5, 6, 8, 10, 12, 14, 15, 15};
  constexpr std::size_t kRemembered = 5;
  constexpr int kEpochs = 6;

  Network network = untrained_network(mode, seed);
  std::vector<Example> memory;
  std::vector<std::ptrdiff_t> sizes;
  FitProgress progress;
  for (std::size_t generation = 0; generation < kPercentOfRounds.size(); ++generation) {
    const Seed stream = Random::derive(seed, generation, Purpose::fitting);
    const SelfPlay plan{.mode = mode,
                        .rounds = std::max(1, rounds * kPercentOfRounds[generation] / 100),
                        .carry = generation < 2 ? 1 : 0.6};
    const std::vector<Example> fresh = play_for_examples(plan, network, stream);
    progress.rounds_played += plan.rounds;
    progress.unseen_error = win_error(network, mode, fresh);

    if (generation >= kRemembered)
      memory.erase(memory.begin(), memory.begin() + sizes[generation - kRemembered]);
    memory.insert(memory.end(), fresh.begin(), fresh.end());
    sizes.push_back(std::ssize(fresh));
    train(network, mode, memory, kEpochs, stream);
    progress.seen_error = win_error(network, mode, fresh);
    report(progress);
  }
  return network;
}

}  // namespace crokinole
