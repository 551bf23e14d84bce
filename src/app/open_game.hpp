#pragma once

#include "src/app/screens.hpp"
#include "src/app/table_view.hpp"
#include "src/table/game_keeper.hpp"
#include "src/table/visit.hpp"

namespace crokinole {

/// A game that is being played on this machine: what its screen shares with the menus over it.
class OpenGame {
 public:
  OpenGame(const Services& services, Game game, const GameOptions& options);
  /// The present game of a room on a server.
  OpenGame(const Services& services, std::shared_ptr<Visit> visit);

  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Game& game() const { return table_.game(); }
  [[nodiscard]] TableView& view() { return view_; }
  [[nodiscard]] bool practice() const { return !keeper_ && !visit_; }
  /// Null for a game on this machine alone.
  [[nodiscard]] Visit* visit() const { return visit_.get(); }
  /// Whether the odds and the review may be seen now.
  [[nodiscard]] bool coached() const;

  [[nodiscard]] Paints paints(const Roster& roster) const;

  /// Returns whether a save is still being written.
  bool keep() {
    // A hint that came unasked would stop the game counting with no warning.
    table_.allow_unasked_hints(!counting().any());
    return keeper_ && keeper_->update();
  }

  /// Gives each person the name, the way to shoot and the steadiness that they have chosen since
  /// the last call.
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

  /// What the result will go towards, as things stand.
  [[nodiscard]] Counting counting() const;
  /// For saving by name. A copy that still counted would be a way to take shots back.
  [[nodiscard]] Game copy() const;
  /// It was a tournament's game when it was opened.
  [[nodiscard]] bool in_tournament() const { return counting_.tournament; }
  /// "rated", or the like. Empty for a friendly game.
  [[nodiscard]] std::string_view standing_words() const;

  /// Does `action`, which will make the game an assisted one. If the game counts, it first asks the
  /// player, with `what` as the subject of the warning. In a tournament, and online, it refuses.
  void with_consent(Context& context, std::string_view what,
                    const std::function<void(Context&)>& action);
  /// The same for an action that does not itself mark the game.
  void assist(Context& context, std::string_view what, const std::function<void(Context&)>& action);
  /// From a dialog over the game.
  void leave(Context& context) const;

 private:
  std::shared_ptr<Visit> visit_;
  /// A visit has its own.
  std::unique_ptr<GameKeeper> keeper_;
  Table table_;
  TableView view_;
  Counting counting_;
  /// What each seat's profile and the settings said when they were last looked at.
  PerPlayer<std::optional<Controller>> chosen_;
  bool debugging_ = false;
};

}  // namespace crokinole
