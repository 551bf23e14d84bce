#include "ai/network.hpp"

#include <algorithm>
#include <cstring>

#include "ai/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/network.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace crokinole::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The bits after the point. A weight is under 4, and an activation under 16: more saturates.
constexpr int kWeightBits = 13;
constexpr int kActivationBits = 11;
static_assert(Feature::kWhole == 1 << (kActivationBits + 15 - kWeightBits));

constexpr hn::CappedTag<std::int16_t, 16> kShortTag;
constexpr hn::CappedTag<std::int32_t, 8> kLongTag;
constexpr std::size_t kShorts = hn::MaxLanes(kShortTag);
constexpr std::size_t kLongs = hn::MaxLanes(kLongTag);

/// The sums, with the bits of a weight and of an activation. `inputs` must not be negative.
template <std::size_t Inputs, std::size_t Outputs>
HWY_INLINE std::array<std::int32_t, Outputs> apply_layer(
    const Network::Layer<Inputs, Outputs>& layer, const std::array<std::int16_t, Inputs>& inputs) {
  std::array<std::int32_t, Outputs> outputs = layer.biases;
#if HWY_TARGET == HWY_SCALAR
  for (std::size_t input = 0; input < Inputs; ++input) {
    for (std::size_t output = 0; output < Outputs; ++output)
      outputs[output] += inputs[input] * layer.pairs[input / 2][2 * output + input % 2];
  }
#else
  // Some processors keep the two halves of a pair's product apart until the end.
  // NOLINTBEGIN(*-avoid-c-arrays): on ARM, std::array is not compiled for the vectors' target.
  hn::Vec<decltype(kLongTag)> sums[Outputs / kLongs];
  hn::Vec<decltype(kLongTag)> others[Outputs / kLongs];
  // NOLINTEND(*-avoid-c-arrays)
  for (std::size_t part = 0; part < std::size(sums); ++part)
    sums[part] = others[part] = Zero(kLongTag);
  for (std::size_t pair = 0; pair < Inputs / 2; ++pair) {
    std::int32_t both = 0;
    std::memcpy(&both, &inputs[2 * pair], sizeof both);
    const auto input = BitCast(kShortTag, Set(kLongTag, both));
    for (std::size_t part = 0; part < std::size(sums); ++part)
      sums[part] = ReorderWidenMulAccumulate(kLongTag, input,
                                             Load(kShortTag, &layer.pairs[pair][part * kShorts]),
                                             sums[part], others[part]);
  }
  for (std::size_t part = 0; part < std::size(sums); ++part) {
    std::int32_t* const place = &outputs[part * kLongs];
    StoreU(Add(LoadU(kLongTag, place), RearrangeToOddPlusEven(sums[part], others[part])), kLongTag,
           place);
  }
#endif
  return outputs;
}

}  // namespace

void add_rows(const Network::Numbers& network, std::span<const Feature> features,
              Network::Partial& partial) {
  // NOLINTNEXTLINE(*-avoid-c-arrays): as above.
  hn::Vec<decltype(kShortTag)> sums[Weights::kFirst / kShorts];
  for (std::size_t part = 0; part < std::size(sums); ++part)
    sums[part] = Load(kShortTag, &partial.sums[part * kShorts]);
  const Network::Partial* const rows = network.rows.data();
  for (const Feature& feature : features) {
    const auto weight = Set(kShortTag, feature.weight);
    for (std::size_t part = 0; part < std::size(sums); ++part)
      sums[part] = SaturatedAdd(
          sums[part],
          MulFixedPoint15(weight, Load(kShortTag, &rows[feature.row].sums[part * kShorts])));
  }
  for (std::size_t part = 0; part < std::size(sums); ++part)
    Store(sums[part], kShortTag, &partial.sums[part * kShorts]);
}

void run_layers(const Network::Numbers& network, Network::Partial& first,
                std::span<const Feature> features, Weights::Outputs& outputs) {
  add_rows(network, features, first);
  for (std::int16_t& sum : first.sums) sum = std::max<std::int16_t>(sum, 0);
  const std::array sums = apply_layer(network.second, first.sums);
  std::array<std::int16_t, Weights::kSecond> second;
  for (std::size_t unit = 0; unit < second.size(); ++unit)
    second[unit] =
        static_cast<std::int16_t>(std::min(std::max(sums[unit] >> kWeightBits, 0), INT16_MAX));
  const std::array last = apply_layer(network.last, second);
  for (std::size_t output = 0; output < outputs.size(); ++output)
    outputs[output] = static_cast<float>(last[output]) / (1 << (kWeightBits + kActivationBits));
}

}  // namespace crokinole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crokinole {

namespace {

HWY_EXPORT(add_rows);
HWY_EXPORT(run_layers);

std::int16_t whole_weight(float weight) {
  return static_cast<std::int16_t>(
      std::clamp(std::lround(weight * (1 << HWY_NAMESPACE::kWeightBits)), -32767L, 32767L));
}

/// `rows` has `width` weights for each input, and then the biases.
template <std::size_t Inputs, std::size_t Outputs>
void fill_layer(Network::Layer<Inputs, Outputs>& layer, const float* rows, std::size_t width) {
  for (std::size_t output = 0; output < width; ++output) {
    for (std::size_t input = 0; input < Inputs; ++input)
      layer.pairs[input / 2][2 * output + input % 2] = whole_weight(rows[input * width + output]);
    layer.biases[output] =
        whole_weight(rows[Inputs * width + output]) * (1 << HWY_NAMESPACE::kActivationBits);
  }
}

}  // namespace

Network::Network(const Weights& weights) {
  const std::vector<float>& values = weights.values;
  fill_layer(numbers_.second, &values[Weights::kSecondLayer], Weights::kSecond);
  fill_layer(numbers_.last, &values[Weights::kOutputLayer], Weights::kOutputs);
  numbers_.rows.resize((values.size() - Weights::kFirstLayer) / Weights::kFirst);
  const float* value = &values[Weights::kFirstLayer];
  // The vectors round each half up, which over a position's rows would add up. This rounds to even.
  constexpr float kSteps = 1 << HWY_NAMESPACE::kActivationBits;
  for (Partial& row : numbers_.rows) {
    for (std::int16_t& weight : row.sums)
      weight = whole_weight(std::nearbyint(*value++ * kSteps) / kSteps);
  }
}

Network::Partial Network::begin(std::span<const Feature> shared) const {
  Partial partial{};
  HWY_DYNAMIC_DISPATCH(add_rows)(numbers_, shared, partial);
  return partial;
}

Weights::Outputs Network::finish(const Partial& partial, std::span<const Feature> rest) const {
  Partial first = partial;
  Weights::Outputs outputs;
  HWY_DYNAMIC_DISPATCH(run_layers)(numbers_, first, rest, outputs);
  return outputs;
}

const Network& fitted_network(Mode mode) {
  static const std::vector<Network> kNetworks = [] {
    std::vector<Network> networks;
    networks.reserve(kModes.size());
    for (const Mode each : kModes) networks.emplace_back(fitted_weights(each));
    return networks;
  }();
  return kNetworks[index_of(mode)];
}

}  // namespace crokinole
#endif
