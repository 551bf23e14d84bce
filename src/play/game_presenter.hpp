#pragma once

#include <memory>
#include <optional>

#include "src/play/playback.hpp"
#include "src/play/predicted_turn.hpp"
#include "src/play/shot_controls.hpp"
#include "src/room/game_link.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

struct PresenterOptions {
  /// It rests after one shot, nobody replies, and there are no hints.
  bool single_shot = false;
  /// The disc is only to be placed, so a shot is taken back before it leaves.
  bool places_only = false;
  /// Rare and decisive shots are shown again, if the settings allow.
  bool instant_replays = false;
  /// The first aim starts from this shot's place and weight.
  std::optional<Shot> like;
};

/// The flow of one game as this machine shows it. It sends what the player wants down a link, and
/// turns the events that come back into phases. presentation.hpp says what those look like.
class GamePresenter {
 public:
  /// What to do at a bot's turn after moving through the game.
  enum class Then : std::uint8_t { pause, play_on };

  GamePresenter(std::unique_ptr<GameLink> link, Jobs& jobs, const PresenterOptions& options = {});
  GamePresenter(const GamePresenter&) = delete;
  GamePresenter& operator=(const GamePresenter&) = delete;

  Sounds update(const Tick& tick);

  /// For any command but a shot. Any answer that has come is taken at once.
  void request(const Command& command);
  void go_to(NodeId node, Then then = Then::pause);
  /// Goes to the point before a turn, with that turn's aim lined up.
  void retry(NodeId turn, Then then = Then::pause);
  void play_on();
  /// Ends any aiming with no shot, and leaves the disc where it stands.
  void rest();

  [[nodiscard]] GameLink& link() { return *link_; }
  [[nodiscard]] const GameLink& link() const { return *link_; }
  [[nodiscard]] ShotControls& controls() { return controls_; }
  [[nodiscard]] const ShotControls& controls() const { return controls_; }
  [[nodiscard]] Playback& playback() { return playback_; }
  [[nodiscard]] const Playback& playback() const { return playback_; }

  /// As far as the link has told it, which may be ahead of what is shown.
  [[nodiscard]] const Game& game() const { return link_->game(); }
  [[nodiscard]] const Match& shown() const { return playback_.phase().shown(); }
  [[nodiscard]] Phase::Kind phase() const { return playback_.phase().kind(); }
  /// Null unless a person here is aiming.
  [[nodiscard]] const Aiming* aiming() const { return playback_.aiming(); }
  /// A person is holding a shot, and waits for the beat.
  [[nodiscard]] bool holding() const { return aiming() != nullptr && aiming()->holding(); }
  [[nodiscard]] bool over() const {
    return phase() == Phase::Kind::resting && shown().standing.over;
  }
  /// Resting at an earlier shot, until `play_on`.
  [[nodiscard]] bool paused() const {
    return phase() == Phase::Kind::resting && !finished() && pauses_;
  }
  [[nodiscard]] std::optional<Player> shooter() const;
  /// Whether a shot that was taken here has been shown ahead of its answer.
  [[nodiscard]] bool predicting() const { return predicted_.has_value(); }
  /// What was last said, and before it what was said of the last shot that was taken here.
  [[nodiscard]] std::vector<Announcement> announcements() const;
  [[nodiscard]] bool single_shot() const { return options_.single_shot; }
  [[nodiscard]] bool places_only() const { return options_.places_only; }
  [[nodiscard]] const std::optional<Shot>& last_shot(Player player) const {
    return last_shots_[player];
  }

 private:
  /// What is to follow a move through the game, once that has been made.
  struct Arrival {
    Then then = Then::pause;
    std::optional<Shot> aim;
  };

  [[nodiscard]] bool finished() const;
  void follow_link();
  void follow(const Event& event);
  void follow_aim(const Shot& aim);
  void queue_turn(const event::TurnPlayed& played);
  void start_afresh(bool replaced);
  void enter(PhasePtr phase);
  void enter_next();
  void settle(Then then);
  void shoot(const command::Shoot& shot);
  void share_aim();

  std::unique_ptr<GameLink> link_;
  PresenterOptions options_;
  bool pauses_;
  Playback playback_;
  ShotControls controls_;
  Arrival arrival_;
  PerPlayer<std::optional<Shot>> last_shots_;
  bool skips_placing_ = false;
  std::optional<Announcement> said_of_own_shot_;

  std::optional<PredictedTurn> predicted_;
  /// A server has just confirmed a shot whose showing is already over.
  bool shot_was_seen_ = false;
  /// At the game's cursor: as a player elsewhere has it, and as the others were last told it.
  std::optional<Shot> their_aim_;
  std::optional<Shot> shared_aim_;
  bool following_ = false;
};

}  // namespace crokinole
