#include "ai/training.hpp"

#include <algorithm>
#include <numeric>

namespace crokinole {

namespace {

constexpr std::size_t kBatch = 256;
constexpr float kFirstRate = 0.003F;
constexpr float kWeightDecay = 0.05F;

/// Adds one layer's gradient, and returns the error at its inputs.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Inputs> back_through(const std::array<float, Inputs>& inputs,
                                       const std::array<float, Outputs>& errors,
                                       const float* weights, float* gradient) {
  std::array<float, Inputs> earlier{};
  for (std::size_t input = 0; input < Inputs; ++input) {
    if (inputs[input] <= 0) continue;
    for (std::size_t i = 0; i < Outputs; ++i)
      gradient[input * Outputs + i] += inputs[input] * errors[i];
    earlier[input] =
        std::inner_product(errors.begin(), errors.end(), weights + input * Outputs, 0.0F);
  }
  for (std::size_t i = 0; i < Outputs; ++i) gradient[Inputs * Outputs + i] += errors[i];
  return earlier;
}

void add_gradient(const Weights& network, std::size_t sides, const Example& example,
                  std::vector<float>& gradient) {
  constexpr float kPointsImportance = 0.3F;
  const Weights::Activations activations = network.run(example.features);
  const auto chances = Weights::chances(activations.output, sides);
  std::array<float, Weights::kOutputs> errors{};
  for (std::size_t i = 0; i < chances.size(); ++i) errors[i] = chances[i] - example.target[i];
  for (std::size_t i = Weights::kPointsOutput; i < Weights::kPointsOutput + sides; ++i) {
    errors[i] = kPointsImportance * (activations.output[i] - example.target[i]);
  }
  const auto second =
      back_through(activations.second, errors, &network.values[Weights::kOutputLayer],
                   &gradient[Weights::kOutputLayer]);
  const auto first = back_through(activations.first, second, &network.values[Weights::kSecondLayer],
                                  &gradient[Weights::kSecondLayer]);
  for (const Feature& feature : example.features) {
    float* row = &gradient[Weights::kFirstLayer + feature.row * Weights::kFirst];
    for (std::size_t i = 0; i < Weights::kFirst; ++i) row[i] += feature.strength() * first[i];
  }
}

class Adam {
 public:
  explicit Adam(std::size_t size) : mean_(size), spread_(size) {}

  void step(std::span<float> weights, std::span<const float> gradient, float rate) {
    // Far above the usual value: it damps the rows that few examples touch.
    constexpr float kDamping = 0.02F;
    // Keeps idle rows out of the slow, denormal numbers.
    constexpr float kTiny = 1e-12F;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      mean_[i] += 0.1F * (gradient[i] + kTiny - mean_[i]);
      spread_[i] += 0.005F * (gradient[i] * gradient[i] + kTiny - spread_[i]);
      weights[i] -=
          rate * (mean_[i] / (std::sqrt(spread_[i]) + kDamping) + kWeightDecay * weights[i]);
    }
  }

 private:
  std::vector<float> mean_;
  std::vector<float> spread_;
};

}  // namespace

Weights untrained_network(Mode mode, Seed seed) {
  Weights network(mode);
  Random random(seed, 0, Purpose::fitting);
  for (std::size_t i = 0; i < network.values.size(); ++i) {
    const double size = i < Weights::kOutputLayer ? 0.2 : (i < Weights::kFirstLayer ? 0 : 0.03);
    network.values[i] = static_cast<float>(size * random.normal());
  }
  return network;
}

void train_at(double pace, Weights& network, Mode mode, std::span<const Example> examples,
              int epochs, Seed seed) {
  constexpr float kWarmUpSteps = 100;
  Random random(seed, 1, Purpose::fitting);
  Adam adam(network.values.size());
  std::vector<float> gradient(network.values.size());
  const std::size_t steps = examples.size() * static_cast<std::size_t>(epochs) / kBatch;
  for (std::size_t step = 0; step < steps; ++step) {
    for (std::size_t i = 0; i < kBatch; ++i) {
      add_gradient(network, lineup_of(mode).sides, examples[random.below(examples.size())],
                   gradient);
    }
    const auto done = static_cast<float>(step);
    adam.step(network.values, gradient,
              static_cast<float>(pace) * kFirstRate * std::min(1.0F, done / kWarmUpSteps) *
                  (1 - done / static_cast<float>(steps)));
    std::ranges::fill(gradient, 0.0F);
  }
}

double win_error(const Weights& network, Mode mode, std::span<const Example> examples) {
  double sum = 0;
  for (const Example& example : examples) {
    sum += square(Weights::chances(network.run(example.features).output, lineup_of(mode).sides)[0] -
                  example.target[0]);
  }
  return std::sqrt(sum / static_cast<double>(examples.size()));
}

}  // namespace crokinole
