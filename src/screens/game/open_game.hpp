#pragma once

#include "src/coach/words/terms_words.hpp"
#include "src/screens/game/game_view.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

/// A game that is being played, here or online: what its screen shares with the menus over it.
class OpenGame {
 public:
  OpenGame(const Services& services, std::unique_ptr<GameLink> link);

  [[nodiscard]] GameView& view() { return view_; }
  [[nodiscard]] GamePresenter& presenter() { return view_.presenter(); }
  [[nodiscard]] const GamePresenter& presenter() const { return view_.presenter(); }
  [[nodiscard]] const Game& game() const { return presenter().game(); }
  [[nodiscard]] GameStatus status() const { return presenter().link().status(); }
  [[nodiscard]] Paints paints() const;
  /// Whether it is a rated game that is still to be decided.
  [[nodiscard]] bool rated() const {
    return game().contested() && game().setup.terms.kind == GameKind::rated;
  }

  /// Gives each person the name, the way to shoot and the steadiness that they have chosen since
  /// the last call, where the terms allow that.
  void follow_choices();
  /// A person here whose timed shots keep missing, and who could have a gentler sway.
  [[nodiscard]] std::optional<Player> struggling() const;
  void make_gentler(Player player);
  /// Where the timed shots of those here show a steady lag: see lag_button.
  [[nodiscard]] std::optional<Control> lag_offer() const;

  [[nodiscard]] bool tuning() const { return view_.tuning(); }
  void toggle_tuning();
  /// Back to the last shot that a person took; with `same_aim`, lined up as it was.
  void undo(bool same_aim);
  /// One shot forward, through a game that was taken back.
  void redo();
  void ask_hint();
  /// Whether `what` may be done, which needs this part of the help. If not, a notice says why.
  bool allows(bool Help::* needed, Withheld what);

  // These are for a dialog over the game.
  /// Leaves the terms of a rated game, after saying what that costs.
  void ask_to_make_friendly(bool give_up);
  void ask_to_resign();
  void leave();
  Control review_button();
  /// Tools takes the place of the screen that has it.
  Control tools_button();
  /// Changes between the beat and the flick, for the person who shoots next here. Nothing where the
  /// terms or the room settle that, or they roll dice.
  std::optional<Control> other_way_button();
  /// Where the others must agree: offers a rematch, or takes the offer back.
  Control rematch_button();

 private:
  Navigator& go_;
  Roster& roster_;
  const Settings& settings_;
  GameView view_;
  /// What each seat's profile and the settings said when they were last looked at.
  PerPlayer<std::optional<Controller>> chosen_;
  /// That of the settings, as it then stood.
  std::optional<Hand> accuracy_;
};

}  // namespace crokinole
