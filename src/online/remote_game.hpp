#pragma once

#include <deque>
#include <memory>

#include "src/online/online_session.hpp"
#include "src/room/game_link.hpp"

namespace crokinole {

/// The present game of a room on a server. It hears no more once another game begins there.
class RemoteGame final : public GameLink {
 public:
  /// The client must have a game, and outlive this. A `session` that owns it is kept open.
  explicit RemoteGame(RoomClient& client, std::shared_ptr<OnlineSession> session = nullptr);

  [[nodiscard]] GameStatus status() const override;
  void offer_rematch(bool wanted) override;

 private:
  void deliver(const Command& command) override;
  std::optional<Event> receive() override;
  [[nodiscard]] RematchStatus rematch_status() const;

  std::shared_ptr<OnlineSession> session_;
  RoomClient& client_;
  std::shared_ptr<std::deque<Event>> inbox_;
};

/// The session saves the game, whether or not anyone reads this.
inline std::unique_ptr<GameLink> remote_game(const std::shared_ptr<OnlineSession>& session) {
  return std::make_unique<RemoteGame>(session->client(), session);
}

}  // namespace crokinole
