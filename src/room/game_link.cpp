#include "src/room/game_link.hpp"

#include <utility>

namespace crokinole {

bool GameLink::aims_here(Player player) const {
  return seats_[player] && game_.setup.players[player].is_person();
}

std::optional<Player> GameLink::only_player_here() const {
  std::optional<Player> found;
  for (Player player = 0; player < game_.setup.seated().size(); ++player) {
    if (aims_here(player) && std::exchange(found, player)) return std::nullopt;
  }
  return found;
}

void GameLink::send(Command command) {
  if (auto* shoot = std::get_if<command::Shoot>(&command);
      shoot != nullptr && shoot->own && measure_)
    shoot->own->measured = measure_(game_, *shoot);
  deliver(command);
}

std::optional<Event> GameLink::next() {
  std::optional<Event> event = receive();
  if (!event) return std::nullopt;
  apply_event(game_, *event);
  for (const Listener& listener : listeners_) listener(*event, game_);
  return event;
}

}  // namespace crokinole
