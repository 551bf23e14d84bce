#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <vector>

#include "game/session.hpp"
#include "src/room/think_request.hpp"

namespace crokinole {

using PlayerSet = std::bitset<kMaxPlayers>;

/// How another game comes about, once this one is over.
struct RematchStatus {
  enum class Stage : std::uint8_t {
    /// Nobody need agree: a screen starts it, from `rematch_of`.
    start_here,
    // With the rest, `GameLink::offer_rematch` asks, and the room starts it once all have.
    not_offered,
    offered_here,
    offered_elsewhere,
  };
  Stage stage = Stage::start_here;
  /// Not for a watcher, or while the connection is down.
  bool possible = true;
};

/// All that a screen needs to know of where a game is played. The defaults are those of a game on
/// this machine that is not saved.
struct GameStatus {
  /// What may be used now. Looking back and forward through the game goes with `tuning`.
  Help help;
  /// The shot that Undo and Retry would take back, if they can be used now.
  std::optional<NodeId> turn_to_undo;
  /// Play waits for this device: a menu stops it, it can rest at an earlier shot, and commands are
  /// answered at once.
  bool pauses = true;
  /// It is among the player's games. If not it is a try, and leaving it goes back a screen.
  bool saved = false;
  /// There is a room, with seats and phrases, for a button to show.
  bool has_room = false;
  /// This device has no seat.
  bool watching = false;
  /// Those who play on another device, and those whose connection is down.
  PerPlayer<bool> elsewhere{};
  PerPlayer<bool> absent{};
  /// The player to shoot, if they have been gone for so long that those who play here need not
  /// wait.
  std::optional<Player> gone;
  /// Someone on another device would be left waiting if this one left.
  bool keeps_others_waiting = false;
  bool may_resign = false;
  /// A house rule says how everyone shoots.
  bool one_way_to_shoot = false;
  /// In a slow game, left for the next move.
  std::optional<Seconds> time_to_move;
  /// Left on the shot clock, if that is running.
  std::optional<Seconds> clock;
  RematchStatus rematch;
};

/// A bot's decision and the turn that it became, for the debug panel.
struct PlayedThought {
  Thought thought;
  NodeId node = kRoot;
};

/// This device's part in one game, wherever that is refereed. Commands go in and events come out,
/// and its copy of the game changes only by those. No call waits.
///
/// `local_game` makes one that is played here and not saved, `autosaved_game` one that is saved,
/// and `remote_game` one that is played on a server. A GamePresenter owns it and reads its events.
class GameLink {
 public:
  /// Is given each event, with the game as that leaves it.
  using Listener = std::function<void(const Event&, const Game&)>;
  /// The shooter's hand as it measures with a shot that they have released.
  using HandMeasure = std::function<Hand(const Game&, const command::Shoot&)>;

  GameLink(const GameLink&) = delete;
  GameLink& operator=(const GameLink&) = delete;
  virtual ~GameLink() = default;

  /// As far as `next` has brought it.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] virtual GameStatus status() const = 0;
  /// Whether a person on this device takes that player's shots.
  [[nodiscard]] bool aims_here(Player player) const;
  /// The one person who plays here, if there is only one.
  [[nodiscard]] std::optional<Player> only_player_here() const;
  /// Whose point of view the screens take: theirs, or else the first player's.
  [[nodiscard]] Player viewer() const { return only_player_here().value_or(0); }
  /// Of a bot that thinks on this machine.
  [[nodiscard]] const std::optional<PlayedThought>& last_thought() const { return last_thought_; }

  /// Its events come from `next`. A shot that is turned down gets `event::Refused`.
  void send(Command command);
  /// The next event, already applied to `game`.
  std::optional<Event> next();
  /// All so far has been shown, so a bot may shoot, or a blocked player forfeit.
  virtual void proceed() {}
  /// The last turn is still being shown, but a bot that is next may start to think.
  virtual void think_ahead() {}
  /// Asks for another game, or takes that back: see RematchStatus.
  virtual void offer_rematch(bool /*wanted*/) {}
  /// Call it each frame. Returns whether a save is still being written, so that frames must come.
  virtual bool update_saving() { return false; }

  void add_listener(Listener listener) { listeners_.push_back(std::move(listener)); }
  void set_hand_measure(HandMeasure measure) { measure_ = std::move(measure); }

 protected:
  /// `seats` are this device's.
  GameLink(Game game, PlayerSet seats) : game_(std::move(game)), seats_(seats) {}

  void note_thought(PlayedThought thought) { last_thought_ = std::move(thought); }

 private:
  virtual void deliver(const Command& command) = 0;
  virtual std::optional<Event> receive() = 0;

  Game game_;
  PlayerSet seats_;
  std::vector<Listener> listeners_;
  HandMeasure measure_;
  std::optional<PlayedThought> last_thought_;
};

}  // namespace crokinole
