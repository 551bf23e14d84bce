#pragma once

#include <deque>

#include "src/coach/words/last_shot.hpp"
#include "src/play/aiming/control_words.hpp"
#include "src/play/hints.hpp"
#include "src/play/phases/aiming.hpp"
#include "src/play/playback_clock.hpp"
#include "src/play/predicted_turn.hpp"
#include "src/room/game_feed.hpp"
#include "src/room/turns.hpp"

namespace crokinole {

/// A bot's last decision, for the debug panel.
struct PlayedThought {
  Thought thought;
  NodeId node = kRoot;
};

struct PresenterOptions {
  /// It rests after one shot, nobody replies, and there are no hints.
  bool single_shot = false;
  /// Rare and decisive shots are shown again, if the settings allow.
  bool instant_replays = false;
  /// The first aim starts from this shot's place and weight.
  std::optional<Shot> like;
  /// Is told of each turn that a person here released, and gives their hand as it now measures.
  std::function<Hand(const Game&)> measure;
  /// The room is on a server, so its answers take time and play never pauses.
  bool remote = false;
};

/// The flow of one game as this machine shows it. It asks a room for what the player wants, turns
/// the room's events into a queue of phases, and describes the board. It draws nothing.
class GamePresenter {
 public:
  using Listener = std::function<void(const RoomEvent&, const Game&)>;
  /// What to do at a bot's turn after moving through the game.
  enum class Then : std::uint8_t { pause, play_on };

  /// `listener` hears each event as it arrives, which is before it is shown.
  GamePresenter(std::unique_ptr<RoomLink> link, Jobs& jobs, const PresenterOptions& options = {},
                Listener listener = {});

  Sounds update(const Tick& tick);
  [[nodiscard]] BoardScene scene(const Settings& settings, const PerSide<Vec2>& homes = {}) const;
  /// How the player to shoot does so with this device.
  [[nodiscard]] ShootingMethod method(Device device, const Settings& settings) const;
  /// What the player can do now, in a line.
  [[nodiscard]] std::string prompt(Device device, const Settings& settings) const;
  /// Where the camera should be.
  [[nodiscard]] CameraWish camera_wish(View view, const Settings& settings) const;
  /// Whether frames must keep coming.
  [[nodiscard]] bool moving(const Settings& settings) const;

  /// As far as the room has told it, which may be ahead of what is shown.
  [[nodiscard]] const Game& game() const { return feed_.game(); }
  [[nodiscard]] const SearchTuning& search() const { return game().setup.search; }
  [[nodiscard]] const Match& shown() const { return phase_->shown(); }
  [[nodiscard]] Phase::Kind phase() const { return phase_->kind(); }
  [[nodiscard]] bool over() const {
    return phase() == Phase::Kind::resting && shown().standing.over;
  }
  /// Resting at an earlier shot, until `play_on`.
  [[nodiscard]] bool paused() const {
    return phase() == Phase::Kind::resting && !finished() && !remote_;
  }
  [[nodiscard]] std::optional<Player> shooter() const;
  [[nodiscard]] bool aims_here(Player player) const;
  /// The one person who plays here, if there is only one.
  [[nodiscard]] std::optional<Player> only_player_here() const;
  /// Whose point of view the screens take: theirs, or else the first player's.
  [[nodiscard]] Player viewer() const { return only_player_here().value_or(0); }
  [[nodiscard]] Seat seat_to_face() const { return shown().position.lineup().seat[viewer()]; }
  [[nodiscard]] bool single_shot() const { return single_shot_; }
  /// Without it there are no hints or odds, and the aim line ends at its first contact.
  [[nodiscard]] bool coaching() const { return game().help().coaching; }
  [[nodiscard]] const std::optional<Announcement>& announcement() const { return announcement_; }
  /// Null unless a person here is aiming.
  [[nodiscard]] const Aiming* aiming() const { return dynamic_cast<const Aiming*>(phase_.get()); }
  [[nodiscard]] const std::optional<Shot>& last_shot(Player player) const {
    return last_shots_[player];
  }
  [[nodiscard]] const std::optional<PlayedThought>& last_thought() const { return last_thought_; }
  [[nodiscard]] const Hints& hints() const { return hints_; }
  [[nodiscard]] PlaybackClock& clock() { return clock_; }

  /// For the shot that a person here is aiming, or else for their next.
  void ask_hint();

  // These do nothing unless a person here is aiming.
  void line_up(const Shot& shot);
  /// Lines a shot up and holds it, which with dice shoots it.
  void play(const Shot& shot, const Aiming::Holder& holder);
  /// The same for the hint on show. False if there is none.
  bool play_hint(const Aiming::Holder& holder);
  /// Lets go of a shot that is held, to shoot.
  void release(const Aiming::Holder& holder);
  /// Ends a pull, a held aim or a hint. False if there was none.
  bool cancel(Device device);
  /// Ends a pull or a held aim alone, as when a menu opens.
  void let_go();
  /// Ends the aiming with no shot, and leaves the disc where it stands.
  void rest();

  /// For tuning, and for marking the game as assisted.
  void request(const RoomRequest& request);
  void go_to(NodeId node, Then then = Then::pause);
  /// Goes to the point before a turn, with that turn's aim lined up.
  void retry(NodeId turn, Then then = Then::pause);
  void play_on();

 private:
  /// What is to follow a move through the game, once the room has made it.
  struct Arrival {
    Then then = Then::pause;
    std::optional<Shot> aim;
  };

  [[nodiscard]] bool finished() const;
  [[nodiscard]] Seconds advice_delay(const Settings& settings) const {
    return coaching() ? settings.advice_delay : 0;
  }
  [[nodiscard]] Aiming* own_aiming() { return dynamic_cast<Aiming*>(phase_.get()); }
  void follow_room();
  void follow(const RoomEvent& event);
  void queue_turn(const news::TurnPlayed& played);
  void enter(PhasePtr phase);
  void enter_next();
  void settle(Then then);
  void shoot(const command::Shoot& shot);
  void follow_aim(const Shot& aim);
  void share_aim();

  GameFeed feed_;
  bool single_shot_;
  bool instant_replays_;
  bool remote_;
  std::function<Hand(const Game&)> measure_;
  Listener listener_;
  Hints hints_;
  PlaybackClock clock_;
  PhasePtr phase_;
  /// What has happened, and is still to be shown.
  std::deque<PhasePtr> queue_;
  Arrival arrival_;
  bool skips_placing_ = false;
  std::optional<PredictedTurn> predicted_;
  /// The room has just confirmed a shot whose showing is already over.
  bool shot_was_seen_ = false;
  /// At the game's cursor: as a player elsewhere has it, and as the others were last told it.
  std::optional<Shot> their_aim_;
  std::optional<Shot> shared_aim_;
  bool following_ = false;
  /// What hangs on the shot that is about to be taken, and whether that has been sounded.
  std::optional<LastShotCall> call_;
  bool call_sounded_ = false;
  std::optional<Announcement> announcement_;
  PerPlayer<std::optional<Shot>> last_shots_;
  std::optional<PlayedThought> last_thought_;
};

}  // namespace crokinole
