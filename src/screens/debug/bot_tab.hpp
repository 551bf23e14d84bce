#pragma once

#include "src/screens/debug/tuner.hpp"

namespace crokinole {

/// The search's settings, and what the last decision saw.
class BotTab {
 public:
  explicit BotTab(Tuner& tuner) : tuner_(tuner) {}

  void fill(Form& form);
  /// With any overlay on, puts the position that the bot saw in place of the one in play, and draws
  /// on that. Returns whether it has. A shot in play or in hand is not hidden.
  bool show_decision(BoardScene& scene);

 private:
  Tuner& tuner_;
  bool show_paths_ = false;
  bool show_obstructed_ = false;
  bool show_rests_ = false;
  bool show_execution_ = false;
  /// The board before that turn, which is slow to work out.
  DiscSprites seen_;
  NodeId seen_at_ = kRoot;
};

}  // namespace crokinole
