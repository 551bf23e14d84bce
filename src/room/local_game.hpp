#pragma once

#include <deque>
#include <memory>

#include "src/platform/jobs.hpp"
#include "src/room/game_link.hpp"

namespace crokinole {

/// A game that is refereed on this machine, which has every seat and runs the bots.
class LocalGame : public GameLink {
 public:
  LocalGame(const Game& game, Jobs& jobs)
      : GameLink(game, PlayerSet().set()), session_(game), thinker_(jobs) {}

  [[nodiscard]] GameStatus status() const override;
  void proceed() override;
  void think_ahead() override;

 private:
  void deliver(const Command& command) override;
  std::optional<Event> receive() override;
  void play(const Command& command);
  /// Whether `game()` is up to date, and has a turn to play.
  [[nodiscard]] bool awaits_a_turn() const;

  /// It is ahead of `game()` by the events that are unread.
  Session session_;
  std::deque<Event> unread_;
  Job<ThinkRequest> thinker_;
  /// Until `proceed`, a bot keeps its shot to itself.
  bool bot_may_shoot_ = false;
};

inline std::unique_ptr<GameLink> local_game(const Game& game, Jobs& jobs) {
  return std::make_unique<LocalGame>(game, jobs);
}

}  // namespace crokinole
