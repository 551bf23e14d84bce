#pragma once

#include "src/screens/screen.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

// Units that are the same in every language.
inline constexpr MessageId kPercentSign{"%"};
inline constexpr MessageId kDegreeSign{"°"};
inline constexpr MessageId kTimesSign{"×"};

struct SliderSpec {
  MessageId label;
  /// As it is shown, in `unit`, which is the value times `scale`.
  Range range;
  int decimals = 0;
  MessageId unit;
  /// What it does, for someone who has not read the manual.
  MessageId tip;
  double scale = 1;
  bool logarithmic = false;
};

/// For a share, which is shown as a percentage. `range` is in percent.
constexpr SliderSpec in_percent(MessageId label, Range range, MessageId tip, int decimals = 0) {
  return {label, range, decimals, kPercentSign, tip, 100};
}

/// Makes the debug panel's sliders. It knows which was last moved, and which is being typed.
class Sliders {
 public:
  explicit Sliders(Navigator& go) : go_(go) {}

  /// Ctrl+click types a value.
  Control make(const SliderSpec& spec, double value, const Setter<double>& set);
  /// The same in a row, with its tip.
  void add(Form& form, const SliderSpec& spec, double value, const Setter<double>& set);
  /// Two to a row, and then the tip of the one that was last moved.
  void add_in_pairs(Form& form, Controls sliders) const;

 private:
  /// A slider's value while it is being typed.
  struct Typed {
    MessageId label;
    std::string text;
  };

  /// Nothing, with a notice, if it is not a number.
  std::optional<double> take_typed();

  Navigator& go_;
  std::optional<Typed> typed_;
  std::optional<SliderSpec> last_moved_;
};

}  // namespace crokinole
