#pragma once

#include "src/play/game_presenter.hpp"
#include "src/play/live_odds.hpp"
#include "src/scene/sound_output.hpp"
#include "src/screens/game/aiming_steps.hpp"
#include "src/ui/cards/shot_cards.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

/// A game on a page: it runs the presenter, sounds it, and gives the cards round the board.
class GameView {
 public:
  /// How much a page has room to say.
  enum class Detail : std::uint8_t { full, brief, figures };

  GameView(std::unique_ptr<GameLink> link, const PresenterOptions& options, Jobs& jobs,
           const Settings& settings, SoundOutput& speaker)
      : presenter_(std::move(link), jobs, options), settings_(settings), speaker_(speaker) {}

  [[nodiscard]] GamePresenter& presenter() { return presenter_; }
  [[nodiscard]] const GamePresenter& presenter() const { return presenter_; }

  /// Returns whether frames must keep coming. `camera` is the one that the player was looking
  /// through, if the board has been drawn yet.
  bool update(const Input& input, Seconds elapsed, const std::optional<Camera>& camera,
              bool with_odds = true);

  /// While the debug panel is open, the odds are shown whatever the settings say.
  [[nodiscard]] bool tuning() const { return tuning_; }
  void set_tuning(bool tuning) { tuning_ = tuning; }

  /// With the scene, the players' cards if it has room for them, and the prompt.
  [[nodiscard]] BoardPage page(const BoardLayout& layout, Device device);
  /// It plays `shot` as the player presses, holds and lets go of it.
  Control shot_button(const Shot& shot, Device device);
  /// If one is on show.
  void add_hint(Form& form, Detail detail, Device device);

  /// While a person aims.
  void draw_live_odds(const Canvas& canvas, Flow& flow, Detail detail) const;
  /// A line with the power, which stays the same size.
  void draw_bare_power(const Canvas& canvas, Flow& flow) const;
  /// It ends the flow.
  void draw_power(const Canvas& canvas, Flow& flow, bool brief, Device device) const;

 private:
  [[nodiscard]] std::string prompt(Device device) const;
  [[nodiscard]] PowerReading power() const;
  [[nodiscard]] bool wants_figures() const;

  GamePresenter presenter_;
  const Settings& settings_;
  SoundOutput& speaker_;
  AimingSteps steps_{presenter_};
  LiveOdds odds_;
  bool tuning_ = false;
};

}  // namespace crokinole
