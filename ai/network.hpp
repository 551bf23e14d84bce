#pragma once

#include <span>
#include <string>
#include <vector>

#include "ai/features.hpp"

namespace crokinole {

/// A small neural network from a position's features to the end of its round. One for each mode.
struct Network {
  static constexpr std::size_t kFirst = 64;
  static constexpr std::size_t kSecond = 32;
  /// By relative side, the log-odds of winning; then of a tie; then the points still to come.
  static constexpr std::size_t kTieOutput = kMaxSides;
  static constexpr std::size_t kPointsOutput = kTieOutput + 1;
  static constexpr std::size_t kOutputs = 12;
  static constexpr float kPointsPerUnit = 50;

  /// Where each layer starts in `weights`. A later layer has a row for each input, then its biases.
  static constexpr std::size_t kSecondLayer = 0;
  static constexpr std::size_t kOutputLayer = kSecondLayer + (kFirst + 1) * kSecond;
  static constexpr std::size_t kFirstLayer = kOutputLayer + (kSecond + 1) * kOutputs;

  struct Activations {
    std::array<float, kFirst> first;
    std::array<float, kSecond> second;
    std::array<float, kOutputs> output;
  };

  /// All zeros, which rates every position alike.
  explicit Network(Mode mode) : weights(kFirstLayer + feature_rows(mode) * kFirst) {}

  [[nodiscard]] Activations run(std::span<const Feature> features) const;

  /// The same in two steps, so that features which many positions share are summed once.
  using Partial = std::array<float, kFirst>;
  [[nodiscard]] Partial begin(std::span<const Feature> shared) const;
  [[nodiscard]] Activations finish(const Partial& partial, std::span<const Feature> rest) const;

  /// The chances of each relative side winning, and at kTieOutput of a tie between two sides.
  static std::array<float, kPointsOutput> chances(const Activations& activations,
                                                  std::size_t sides);

  /// The weights file: each weight as a little-endian 16-bit multiple of 1/4096.
  [[nodiscard]] std::string to_bytes() const;
  /// Throws std::invalid_argument if the size is not that of the mode's network.
  static Network from_bytes(Mode mode, std::string_view bytes);

  std::vector<float> weights;
};

/// The network in `assets/weights`, which `crokinole fit` made.
const Network& fitted_network(Mode mode);

}  // namespace crokinole
