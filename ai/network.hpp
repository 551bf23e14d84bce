#pragma once

#include "ai/weights.hpp"

namespace crokinole {

/// A small neural network from a position's features to the end of its round. One for each mode.
/// It works in 16-bit whole numbers, which are quick, and the same on every processor.
class Network {
 public:
  explicit Network(const Weights& weights);

  /// The first layer's sums, so that features which many positions share are added once.
  struct Partial {
    alignas(32) std::array<std::int16_t, Weights::kFirst> sums;
  };
  [[nodiscard]] Partial begin(std::span<const Feature> shared) const;
  [[nodiscard]] Weights::Outputs finish(const Partial& partial,
                                        std::span<const Feature> rest) const;

  /// A later layer. Its inputs are taken two at a time, so each output has a pair of weights.
  template <std::size_t Inputs, std::size_t Outputs>
  struct Layer {
    alignas(32) std::array<std::array<std::int16_t, 2 * Outputs>, Inputs / 2> pairs;
    std::array<std::int32_t, Outputs> biases;
  };
  struct Numbers {
    std::vector<Partial> rows;
    Layer<Weights::kFirst, Weights::kSecond> second;
    /// Some outputs are spare, so that they fill the vectors.
    Layer<Weights::kSecond, 16> last;
  };

 private:
  Numbers numbers_{};
};

/// That of `fitted_weights`.
const Network& fitted_network(Mode mode);

}  // namespace crokinole
