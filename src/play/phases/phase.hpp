#pragma once

#include "game/session.hpp"
#include "src/platform/files.hpp"
#include "src/room/think_request.hpp"
#include "src/scene/board_scene.hpp"
#include "src/scene/input.hpp"
#include "src/scene/sounds.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

/// What a presenter is given for one frame.
struct Tick {
  const Input& input;
  const Camera& camera;
  const Settings& settings;
  Seconds elapsed = 0;
};

/// The same for a phase, whose own time may run slow or stand still.
struct PhaseTick : Tick {
  /// Game time that has passed, and how fast it runs: 1 is real time.
  Seconds advance = 0;
  double speed = 1;
  bool skip = false;
  Sounds& sounds;
};

/// What a phase needs to describe the board.
struct SceneContext {
  const GameSetup& setup;
  const Settings& settings;
  /// Where each side's next 20 flies to.
  PerSide<Vec2> homes{};
};

/// The last ruling, in words.
struct Announcement {
  std::string title;
  std::string words;
  bool foul = false;
  /// Whose shot it was, if it is about a shot.
  std::optional<Player> player;

  bool operator==(const Announcement&) const = default;
};

/// One state of a game on the screen. Each is a small file, and none draws.
class Phase {
 public:
  enum class Kind : std::uint8_t {
    /// A person here lines up a shot.
    aiming,
    /// For the referee to say what happened.
    waiting,
    /// A shot that was taken elsewhere is lined up.
    placing,
    watching,
    /// An instant replay.
    reliving,
    tallying,
    /// The game is over, or the player has stepped back to a bot's turn.
    resting,
  };

  Phase(Kind kind, const Match& shown) : shown_(shown), kind_(kind) {}
  Phase(const Phase&) = delete;
  Phase& operator=(const Phase&) = delete;
  virtual ~Phase() = default;

  /// Returns true when the phase is done.
  virtual bool update(const PhaseTick& /*tick*/) { return false; }
  virtual void describe(const SceneContext& context, BoardScene& scene) const = 0;
  /// What it has to say, once it has.
  [[nodiscard]] virtual std::optional<Announcement> announcement() const { return std::nullopt; }
  /// The camera that it wants, if not the player's own.
  [[nodiscard]] virtual std::optional<CloseShot> close_shot() const { return std::nullopt; }

  /// Whether all that is left of it can play out over the next turn, and what that looks like.
  [[nodiscard]] virtual bool can_linger() const { return false; }
  virtual void describe_lingering(const SceneContext& /*context*/, BoardScene& /*scene*/) const {}

  /// Whether something moves in it, though it is no playback.
  [[nodiscard]] virtual bool gliding() const { return false; }

  [[nodiscard]] Kind kind() const { return kind_; }
  /// Whether it shows something that has already happened.
  [[nodiscard]] bool is_playback() const {
    return kind_ == Kind::placing || kind_ == Kind::watching || kind_ == Kind::reliving ||
           kind_ == Kind::tallying;
  }
  /// The game as the cards show it. The score changes only when a shot has been watched.
  [[nodiscard]] const Match& shown() const { return shown_; }

 protected:
  Match shown_;

 private:
  Kind kind_;
};

using PhasePtr = std::unique_ptr<Phase>;

/// At the game's cursor. `disc` is where a shooter stands ready, if one does.
PhasePtr still_phase(Phase::Kind kind, const Game& game, std::optional<Vec2> disc = {});
/// Waits, with the board as the turn at the game's cursor left it.
PhasePtr unanswered_phase(const Game& game);
/// Waits, and shows a player elsewhere placing and aiming. `aim` must outlive it.
PhasePtr following_phase(const Game& game, const std::optional<Shot>& aim);
/// These three are about the turn at the game's cursor.
PhasePtr placing_phase(const Game& game);
PhasePtr watching_phase(const Game& game, const Trace& trace);
/// Null unless the shot was a rare or a decisive one.
PhasePtr reliving_phase(const Game& game, const Trace& trace);
PhasePtr tallying_phase(const Game& game, const event::RoundEnded& round);

}  // namespace crokinole
