#pragma once

#include "src/app/screens.hpp"
#include "src/app/table_view.hpp"
#include "src/table/game_keeper.hpp"

namespace crokinole {

/// A game that is being played on this machine: what its screen shares with the menus over it.
class OpenGame {
 public:
  OpenGame(const Services& services, Game game, const GameOptions& options);

  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Game& game() const { return table_.game(); }
  [[nodiscard]] TableView& view() { return view_; }
  [[nodiscard]] bool practice() const { return !keeper_; }

  [[nodiscard]] Paints paints(const Roster& roster) const;

  /// Returns whether a save is still being written.
  bool keep() { return keeper_ && keeper_->update(); }

  /// Gives each person the name, the way to shoot and the steadiness that they have chosen since
  /// the last call.
  void follow_choices(const Services& services);
  /// A person here whose timed shots keep missing, and who could have a gentler sway.
  [[nodiscard]] std::optional<Player> struggling(const Roster& roster) const;
  void make_gentler(const Services& services, Player player);

  [[nodiscard]] bool debugging() const { return debugging_; }
  void toggle_debugging();

  [[nodiscard]] bool can_undo() const { return last_own_turn(game()).has_value(); }
  /// Back to the last shot that a person took; with `same_aim`, lined up as it was.
  void undo(bool same_aim);

  /// Marks the game as assisted, and does `action`. If the ladder is at stake, it first asks the
  /// player, with `what` as the subject of the warning.
  void assist(Context& context, std::string_view what, const std::function<void(Context&)>& action);
  /// From a dialog over the game.
  void leave(Context& context) const;

 private:
  std::unique_ptr<GameKeeper> keeper_;
  Table table_;
  TableView view_;
  /// What each seat's profile and the settings said when they were last looked at.
  PerPlayer<std::optional<Controller>> chosen_;
  bool debugging_ = false;
};

}  // namespace crokinole
