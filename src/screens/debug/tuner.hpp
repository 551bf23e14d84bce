#pragma once

#include "src/screens/debug/sliders.hpp"
#include "src/screens/game/open_game.hpp"

namespace crokinole {

/// What the tabs of the debug panel share: the game, whose hand is being tuned, and their sliders.
class Tuner {
 public:
  Tuner(const Services& services, OpenGame& game);

  /// For the field of `kHandFields` at this place.
  Control hand_slider(std::size_t field);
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
  Sliders sliders{go};

 private:
  /// Marks the seat as tuned, unless this is how it would be with no tuning.
  void set_controller(Controller changed);
  Roster& roster_;
  /// It starts as the lone person, if there is one.
  Player player_;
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
