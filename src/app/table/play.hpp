#pragma once

#include "ai/bot.hpp"
#include "game/session.hpp"
#include "src/app/screen.hpp"
#include "src/coach/advisor.hpp"
#include "src/platform/worker.hpp"
#include "src/render/board_marks.hpp"

namespace crokinole {

class Phase;
using PhasePtr = std::unique_ptr<Phase>;

/// One state of the table: aiming, a bot's turn, watching, tallying or resting. Each is a small
/// file.
class Phase {
 public:
  enum class Kind : std::uint8_t { aiming, bot_turn, watching, tallying, resting };

  explicit Phase(Kind kind) : kind_(kind) {}
  Phase(const Phase&) = delete;
  Phase& operator=(const Phase&) = delete;
  virtual ~Phase() = default;

  /// Updates, and draws what is on the board. Returns the next phase, or nothing to stay.
  virtual PhasePtr frame(Play& play, Context& context) = 0;
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// A bot's decision, kept for the debug panel.
struct Thought {
  Decision decision;
  Seconds time = 0;
  /// The turn that it became.
  NodeId node = kRoot;
};

/// The last ruling, in words.
struct Announcement {
  std::string title;
  std::string words;
  bool foul = false;
  /// Whose shot it was, if it is about a shot.
  std::optional<Side> side;
};

/// What the person at the table is doing in this frame, for the cards round the board.
struct AimReading {
  Shot shot;
  bool powered = true;
};

/// A session on screen: what its phases share, and the commands that cut across them.
class Play {
 public:
  /// With `single_shot`, it rests after each shot and nobody replies.
  explicit Play(Game game, bool single_shot = false);

  /// Draws the empty board in `room`. It comes first in a frame.
  void draw_board(Context& context, Rect room);
  /// Runs the phase, which draws the discs.
  void run_phase(Context& context);

  [[nodiscard]] const Game& game() const { return session_.game(); }
  [[nodiscard]] Situation situation() const;
  [[nodiscard]] Seed seed_for(Purpose purpose) const { return session_.seed_for(purpose); }
  [[nodiscard]] Phase::Kind phase() const { return phase_->kind(); }
  /// Who is highlighted on the cards.
  [[nodiscard]] std::optional<Player> shooter() const;
  /// Counts the changes to the game, so that others can tell when to save it.
  [[nodiscard]] std::size_t revision() const { return revision_; }
  [[nodiscard]] BoardMarks marks(const Context& context) const {
    return {context.canvas, context.painter, view};
  }

  /// Plays a shot, or forfeits, and returns the phase that shows it.
  PhasePtr take_turn(const std::optional<Shot>& shot);
  /// The phase for whoever is up at the cursor.
  PhasePtr next_turn();
  /// For commands that do not move the game: tuning, and marking it as assisted.
  void tune(const Command& command);

  /// Moves through the game. At a bot's turn it waits for `play_on`.
  void go_to(NodeId node);
  void play_on();
  /// Ends the aiming with no shot, and leaves the disc where it stands.
  void rest_with(Vec2 start);
  /// Back to the last shot that a person took, if any; with `same_aim`, lined up as it was.
  [[nodiscard]] std::optional<NodeId> last_own_turn() const;
  void undo(bool same_aim);
  /// Goes to the point before a turn, with that turn's aim lined up.
  void retry(NodeId turn);

  /// The game as the cards show it. The score changes only when a shot has been watched.
  Match shown;
  BoardView view;
  /// Where each side's next 20 flies to, on the canvas.
  PerSide<Vec2> homes{};
  std::optional<Announcement> announcement;
  /// Set by the phase in each frame.
  std::optional<AimReading> aiming;
  std::string hints;

  /// Each player's last intended shot.
  PerPlayer<std::optional<Shot>> last_shots;
  /// For the aiming phase to take up: a shot to line up, and whether to play it at once.
  std::optional<Shot> offered;
  bool play_offered = false;

  Worker<Advice> advisor;
  Advice advice;
  std::size_t chosen_advice = 0;
  bool wants_hint = false;
  bool allows_hints = true;
  bool silent = false;
  bool debugging = false;

  Worker<Thought> thinker;
  std::optional<Thought> last_thought;
  /// The debug panel's changes to the search, beyond the sample count that the session keeps.
  std::optional<int> depth;
  std::optional<double> craft;
  /// 1 is real time and 0 is paused. A step moves on by its length even so.
  double time_scale = 1;
  Seconds step = 0;

 private:
  void enter(PhasePtr phase) { phase_ = std::move(phase); }
  void turn_board(Context& context);

  Session session_;
  bool single_shot_;
  std::size_t revision_ = 0;
  bool placed_ = false;
  PhasePtr phase_;
};

PhasePtr aiming_phase(Play& play);
PhasePtr bot_turn_phase(Play& play);
PhasePtr watching_phase(Play& play, const event::TurnPlayed& played);
PhasePtr tallying_phase(Play& play);
PhasePtr resting_phase(std::optional<Vec2> unshot = std::nullopt);

/// Whether the player asks to skip ahead in this frame.
bool skips(const Context& context);

}  // namespace crokinole
