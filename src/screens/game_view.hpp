#pragma once

#include "src/play/game_presenter.hpp"
#include "src/play/live_odds.hpp"
#include "src/room/protocol/room_view.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

/// Shows a table: it sounds and describes the scene, and draws the cards round it.
class GameView {
 public:
  /// Returns whether frames must keep coming. `camera` is the one that the player was looking
  /// through, if the board has been drawn yet.
  bool update(Context& context, GamePresenter& presenter, const std::optional<Camera>& camera,
              bool with_odds = true);

  /// With a `room`, they show who is connected.
  void draw_scores(Context& context, const GamePresenter& presenter, Rect area,
                   const RoomView* room = nullptr);
  /// Its 20s fly to the cards, or off the board if none are drawn.
  [[nodiscard]] BoardScene scene(const Context& context, const GamePresenter& presenter,
                                 const Camera& camera) const;
  /// Of the button that plays a hint or an answer.
  static std::string_view shot_label(const Context& context, const GamePresenter& presenter);
  /// Plays `shot` as the player presses, holds and lets go of its button.
  static void follow_button(const Context& context, GamePresenter& presenter, const Shot& shot,
                            Widgets::Holding holding);

  /// How much a page has room to say.
  enum class Detail : std::uint8_t { full, brief, figures };
  /// The hint if there is one, and the live odds.
  void draw_coaching(Context& context, GamePresenter& presenter, Flow& flow, Detail detail) const;
  /// A line with the power, which stays the same size.
  static void draw_power_line(Context& context, const GamePresenter& presenter, Flow& flow);
  /// The same with no card of its own, while a person aims.
  static void draw_bare_power(Context& context, const GamePresenter& presenter, Flow& flow);
  /// Where a finger began its pull, which is where it cancels. It comes last in a frame.
  static void draw_finger(const Ui& ui, const GamePresenter& presenter);
  /// It ends the flow.
  void draw_power(Context& context, const GamePresenter& presenter, Flow& flow, bool brief) const;

 private:
  /// On the canvas.
  std::optional<PerSide<Vec2>> homes_;
  LiveOdds odds_;
};

/// For a table whose people have their hands measured as they play.
PresenterOptions measuring(Roster& roster, bool instant_replays = false);

/// Homes for 20s where there are no cards: off the board, to the left.
PerSide<Vec2> homes_off_the_board(const Camera& camera);

}  // namespace crokinole
