#include "ai/weights.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>

#include "assets/assets.hpp"
#include "physics/floats4.hpp"

namespace crokinole {

namespace {

constexpr float kStepsPerUnit = 4096;

/// A layer's running sums, in a form that the compiler keeps in vector registers.
template <std::size_t Size>
class Sums {
 public:
  void add(const float* row, float scale) {
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      Floats4 weights;
      std::memcpy(&weights, row + 4 * block, sizeof weights);
      blocks_[block] += scale * weights;
    }
  }
  [[nodiscard]] std::array<float, Size> values() const {
    return std::bit_cast<std::array<float, Size>>(blocks_);
  }

 private:
  std::array<Floats4, Size / 4> blocks_{};
};

std::array<float, Weights::kFirst> add_rows(std::span<const Feature> features, const float* rows) {
  // In stretches whose sums fit in the registers.
  constexpr std::size_t kStretch = 32;
  static_assert(Weights::kFirst % kStretch == 0);
  std::array<float, Weights::kFirst> all{};
  for (std::size_t first = 0; first < Weights::kFirst; first += kStretch) {
    Sums<kStretch> sums;
    for (const Feature& feature : features)
      sums.add(rows + feature.row * Weights::kFirst + first, feature.strength());
    std::ranges::copy(sums.values(), &all[first]);
  }
  return all;
}

template <std::size_t Outputs, std::size_t Inputs>
std::array<float, Outputs> apply_layer(const std::array<float, Inputs>& inputs, const float* rows) {
  // About half of the inputs are zero. Listing the others first skips them without a branch.
  std::array<std::uint8_t, Inputs> active{};
  std::size_t count = 0;
  for (std::size_t input = 0; input < Inputs; ++input) {
    active[count] = static_cast<std::uint8_t>(input);
    count += std::size_t{inputs[input] > 0};
  }
  Sums<Outputs> sums;
  sums.add(rows + Inputs * Outputs, 1);
  for (std::size_t i = 0; i < count; ++i) sums.add(rows + active[i] * Outputs, inputs[active[i]]);
  return sums.values();
}

}  // namespace

Weights::Activations Weights::run(std::span<const Feature> features) const {
  const auto first = add_rows(features, &values[kFirstLayer]);
  const auto second = apply_layer<kSecond>(first, &values[kSecondLayer]);
  return {first, second, apply_layer<kOutputs>(second, &values[kOutputLayer])};
}

std::array<float, Weights::kPointsOutput> Weights::chances(const Outputs& outputs,
                                                           std::size_t sides) {
  const auto odds_of = [&](std::size_t output) {
    return std::exp(std::clamp(outputs[output] - outputs[0], -30.0F, 30.0F));
  };
  std::array<float, kPointsOutput> odds{1};
  for (Side side = 1; side < sides; ++side) odds[side] = odds_of(side);
  if (sides == 2) odds[kTieOutput] = odds_of(kTieOutput);
  const float scale = 1 / (odds[0] + odds[1] + odds[2] + odds[3] + odds[4]);
  for (float& chance : odds) chance *= scale;
  return odds;
}

std::string Weights::to_bytes() const {
  std::string bytes;
  for (const float weight : values) {
    const auto steps = static_cast<std::uint16_t>(
        std::clamp(std::lround(weight * kStepsPerUnit), -32768L, 32767L));
    bytes += {static_cast<char>(steps & 0xff), static_cast<char>(steps >> 8)};
  }
  return bytes;
}

Weights Weights::from_bytes(Mode mode, std::string_view bytes) {
  Weights weights(mode);
  if (bytes.size() != 2 * weights.values.size()) {
    throw std::invalid_argument("the weights do not fit the network for " +
                                std::string(kModeNames[index_of(mode)]));
  }
  for (std::size_t i = 0; i < weights.values.size(); ++i) {
    const int steps =
        static_cast<std::uint8_t>(bytes[2 * i]) | static_cast<std::uint8_t>(bytes[2 * i + 1]) << 8;
    weights.values[i] = static_cast<float>(static_cast<std::int16_t>(steps)) / kStepsPerUnit;
  }
  return weights;
}

Weights fitted_weights(Mode mode) {
  return Weights::from_bytes(
      mode, asset("weights/" + std::string(kModeNames[index_of(mode)]) + ".bin", all_weights()));
}

}  // namespace crokinole
