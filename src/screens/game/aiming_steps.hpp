#pragma once

#include <optional>
#include <string>

#include "src/play/aiming/step_aim.hpp"
#include "src/play/game_presenter.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

/// The buttons with which a screen reader or one switch plays, and what is said of the game.
class AimingSteps {
 public:
  explicit AimingSteps(GamePresenter& presenter) : presenter_(presenter) {}

  /// After the presenter's own update. It lines up a first shot for each turn.
  void update();
  /// `described` adds a button that describes the board.
  void add_to(BoardPage& page, bool described);
  /// Its first press holds the shot, and its second lets go.
  Control shoot_button(const std::optional<Shot>& shot);

 private:
  [[nodiscard]] Player viewer() const;
  Control step_button(const Message& label, StepAim::Part part);

  GamePresenter& presenter_;
  /// While a person here aims, at the turn after `node_`.
  std::optional<StepAim> aim_;
  NodeId node_ = kRoot;
  /// In answer to the last press.
  std::string said_;
};

}  // namespace crokinole
