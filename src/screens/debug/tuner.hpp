#pragma once

#include "src/screens/game/open_game.hpp"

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

/// What the tabs of the debug panel share: the game, whose hand is being tuned, and their sliders.
class Tuner {
 public:
  Tuner(const Services& services, OpenGame& game);

  /// Ctrl+click types a value.
  Control make_slider(const SliderSpec& spec, double value, const Setter<double>& set);
  /// The same in a row, with its tip.
  void add_slider(Form& form, const SliderSpec& spec, double value, const Setter<double>& set);
  /// For the field of `kHandFields` at this place.
  Control hand_slider(std::size_t field);
  /// Two to a row, and then the tip of the one that was last moved.
  void add_sliders(Form& form, Controls sliders) const;
  void choose_player(Form& form);

  [[nodiscard]] const Controller& who() const { return presenter.game().setup.players[player_]; }
  /// That player's profile, or a guest's.
  [[nodiscard]] Profile profile() const;
  [[nodiscard]] RecentShots recent_shots() const;
  void set_hand(const Hand& hand);
  /// For a person. Their hand is then measured afresh.
  void set_technique(const Technique& technique);
  /// Whether the seat is a remembered person's, and is not as their profile has it.
  [[nodiscard]] bool can_keep() const;
  /// Makes the tuning that person's own steadiness, for every game.
  void keep_as_own();

  GamePresenter& presenter;
  Settings& settings;
  Navigator& go;

 private:
  /// A slider's value while it is being typed.
  struct Typed {
    MessageId label;
    std::string text;
  };

  /// Marks the seat as tuned, unless this is how it would be with no tuning.
  void set_controller(Controller changed);
  /// Nothing, with a notice, if it is not a number.
  std::optional<double> take_typed();

  Roster& roster_;
  /// It starts as the lone person, if there is one.
  Player player_;
  std::optional<Typed> typed_;
  std::optional<SliderSpec> last_moved_;
};

/// In a row as the panel spaces them.
inline void add_row(Form& form, Control control) {
  form.add(std::move(control), kRowHeight, 6);
}

/// Whether its hand or its budget is not the one that it comes with.
bool is_tuned_bot(const Controller& who);

/// The presets, and then the hands that the player has saved.
struct KnownHands {
  Options names;
  std::vector<Hand> hands;
};
KnownHands known_hands(const Settings& settings);

/// From blue for the worst, through yellow, to red for the best.
Colour heat(double share);

}  // namespace crokinole
