#pragma once

#include "src/room/messages.hpp"

namespace crokinole {

/// A member's end of a room: a copy of the game, which changes only by the room's events.
class GameFeed {
 public:
  /// The welcome must have arrived on the link.
  explicit GameFeed(std::unique_ptr<RoomLink> link);

  [[nodiscard]] const Game& game() const { return state_.game; }
  [[nodiscard]] const Role& role() const { return state_.role; }

  void send(const RoomRequest& request) { link_->send(request); }
  /// The next event, already applied to the copy. One that comes twice is given once, and after a
  /// gap the feed starts afresh from a new welcome.
  std::optional<RoomEvent> next();

 private:
  GameFeed(std::unique_ptr<RoomLink>& link, RoomEvent welcome);
  void apply(const RoomEvent& event);

  std::unique_ptr<RoomLink> link_;
  news::Welcome state_;
  std::size_t last_event_;
  bool lost_ = false;
};

}  // namespace crokinole
