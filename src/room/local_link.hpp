#pragma once

#include "src/room/local_game.hpp"

namespace crokinole {

// OLD: this whole file. Include src/room/local_game.hpp, and use a GameLink, Command and Event.

namespace news {
using Assisted = event::Assisted;
using Refused = event::Refused;
}  // namespace news

namespace ask {
struct Shoot {
  NodeId turn;
  Shot intended;
  std::optional<OwnRelease> own;
};
}  // namespace ask

struct RoomEvent {
  std::size_t number = 0;
  Event what;

  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
};

class GameFeed {
 public:
  explicit GameFeed(std::unique_ptr<GameLink> link) : link_(std::move(link)) {}
  void send(const ask::Shoot& shoot) { link_->send(command::Shoot{shoot.intended, shoot.own}); }
  std::optional<RoomEvent> next() { return RoomEvent{0, link_->next().value()}; }

 private:
  std::unique_ptr<GameLink> link_;
};

}  // namespace crokinole
