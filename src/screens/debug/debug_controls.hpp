#pragma once

#include "src/screens/open_game.hpp"

namespace crokinole {

struct SliderSpec {
  std::string_view label;
  /// As it is shown, in `unit`, which is the value times `scale`.
  Range range;
  int decimals = 0;
  std::string_view unit;
  /// What it does, for someone who has not read the manual.
  std::string_view tip;
  double scale = 1;
  bool logarithmic = false;
};

/// A slider's value while it is being typed.
struct TypedValue {
  std::string label;
  std::string text;
  bool started = false;
};

/// What a tab of the debug panel is made with, in one frame.
struct DebugControls {
  Context& context;
  Flow& flow;
  OpenGame& open;
  std::optional<TypedValue>& typed;
  /// Whose hand is being tuned.
  Player& player;

  /// Ctrl+click types a value.
  bool slider(const SliderSpec& spec, double& value);
  bool button(std::string_view label, bool enabled = true);
  bool toggle(std::string_view label, bool& value);

  void choose_player();
  [[nodiscard]] const Controller& who() const { return open.game().setup.players[player]; }
  void set_hand(const Hand& hand);
  /// For a person. Their hand is then measured afresh.
  void set_technique(const Technique& technique);

 private:
  /// Marks the seat as tuned, unless this is how it would be with no tuning.
  void set_controller(Controller changed);
  bool slide(const SliderSpec& spec, double& value);
};

/// Whether its hand or its budget is not the one that it comes with.
bool is_tuned_bot(const Controller& who);

/// The presets, and then the hands that the player has saved.
std::vector<NamedHand> known_hands(const Settings& settings);
std::vector<std::string> names_of(const std::vector<NamedHand>& hands);

/// From blue for the worst, through yellow, to red for the best.
Colour heat(double share);

}  // namespace crokinole
