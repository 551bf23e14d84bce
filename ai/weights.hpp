#pragma once

#include <span>
#include <string>
#include <vector>

#include "ai/features.hpp"

namespace crokinole {

/// A network's weights as floats, which is how they are learned. `Network` runs them.
struct Weights {
  static constexpr std::size_t kFirst = 64;
  static constexpr std::size_t kSecond = 32;
  /// By relative side, the log-odds of winning; then of a tie; then the points still to come.
  static constexpr std::size_t kTieOutput = kMaxSides;
  static constexpr std::size_t kPointsOutput = kTieOutput + 1;
  static constexpr std::size_t kOutputs = 12;
  static constexpr float kPointsPerUnit = 50;
  using Outputs = std::array<float, kOutputs>;

  /// Where each layer starts in `values`. A later layer has a row for each input, then its biases.
  static constexpr std::size_t kSecondLayer = 0;
  static constexpr std::size_t kOutputLayer = kSecondLayer + (kFirst + 1) * kSecond;
  static constexpr std::size_t kFirstLayer = kOutputLayer + (kSecond + 1) * kOutputs;

  struct Activations {
    std::array<float, kFirst> first;
    std::array<float, kSecond> second;
    Outputs output;
  };

  /// All zeros, which rates every position alike.
  explicit Weights(Mode mode) : values(kFirstLayer + feature_rows(mode) * kFirst) {}

  [[nodiscard]] Activations run(std::span<const Feature> features) const;

  /// The chances of each relative side winning, and at kTieOutput of a tie between two sides.
  static std::array<float, kPointsOutput> chances(const Outputs& outputs, std::size_t sides);

  /// The weights file: each weight as a little-endian 16-bit multiple of 1/4096.
  [[nodiscard]] std::string to_bytes() const;
  /// Throws std::invalid_argument if the size is not that of the mode's network.
  static Weights from_bytes(Mode mode, std::string_view bytes);

  std::vector<float> values;
};

/// Those in `assets/weights`, which `crokinole fit` made.
Weights fitted_weights(Mode mode);

}  // namespace crokinole
