#pragma once

#include "src/career/game_recorder.hpp"
#include "src/online/online_session.hpp"
#include "src/screens/game_view.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

/// A game that is being played on this machine: what its screen shares with the menus over it.
class OpenGame {
 public:
  OpenGame(const Services& services, const Game& game, const GameOptions& options);
  /// The present game of a room on a server.
  OpenGame(const Services& services, std::shared_ptr<OnlineSession> visit);

  [[nodiscard]] GamePresenter& presenter() { return presenter_; }
  [[nodiscard]] const GamePresenter& presenter() const { return presenter_; }
  [[nodiscard]] const Game& game() const { return presenter_.game(); }
  [[nodiscard]] GameView& view() { return view_; }
  /// From the free table or a link: it is not saved, and leaving it goes back there.
  [[nodiscard]] bool try_out() const { return !recorder_ && !visit_; }
  /// Null for a game on this machine alone.
  [[nodiscard]] OnlineSession* visit() const { return visit_.get(); }
  /// What the game's terms allow now.
  [[nodiscard]] Help help() const;
  [[nodiscard]] Paints paints(const Roster& roster) const;

  /// Returns whether a save is still being written.
  bool keep(Notices& notices);

  /// Gives each person the name, the way to shoot and the steadiness that they have chosen since
  /// the last call, where the terms allow that.
  void follow_choices(const Services& services);
  /// A person here whose timed shots keep missing, and who could have a gentler sway.
  [[nodiscard]] std::optional<Player> struggling(const Roster& roster) const;
  void make_gentler(const Services& services, Player player);

  [[nodiscard]] bool debugging() const { return debugging_; }
  void toggle_debugging(Notices& notices);

  [[nodiscard]] bool can_undo() const;
  /// Back to the last shot that a person took; with `same_aim`, lined up as it was.
  void undo(Context& context, bool same_aim);
  void ask_hint(Context& context);

  /// Whether `what` may be done, which needs this part of the help. If not, a notice says why.
  bool allows(bool Help::*needed, std::string_view what, Notices& notices) const;
  /// Leaves the terms of a rated game, after saying what that costs. From a dialog over the game.
  void ask_to_make_friendly(Context& context, bool give_up);

  /// From a dialog over the game.
  void leave(Context& context) const;

 private:
  std::shared_ptr<OnlineSession> visit_;
  /// A visit has its own.
  std::unique_ptr<GameRecorder> recorder_;
  GamePresenter presenter_;
  GameView view_;
  /// What each seat's profile and the settings said when they were last looked at.
  PerPlayer<std::optional<Controller>> chosen_;
  bool debugging_ = false;
  bool parting_told_ = false;
};

}  // namespace crokinole
