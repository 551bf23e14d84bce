#include "src/room/game_feed.hpp"

#include <utility>

namespace crokinole {

GameFeed::GameFeed(std::unique_ptr<RoomLink> link) : GameFeed(link, link->receive().value()) {}

GameFeed::GameFeed(std::unique_ptr<RoomLink>& link, RoomEvent welcome)
    : link_(std::move(link)),
      state_(std::get<news::Welcome>(std::move(welcome.what))),
      last_event_(welcome.number) {}

std::optional<RoomEvent> GameFeed::next() {
  while (std::optional<RoomEvent> event = link_->receive()) {
    const bool welcome = event->as<news::Welcome>() != nullptr;
    if (event->as<news::Refused>() != nullptr || event->as<news::Aimed>() != nullptr) return event;
    if (welcome || event->number == last_event_ + 1) {
      lost_ = lost_ && !welcome;
      apply(*event);
      return event;
    }
    if (event->number > last_event_ && !std::exchange(lost_, true)) send(ask::Welcome{});
  }
  return std::nullopt;
}

void GameFeed::apply(const RoomEvent& event) {
  last_event_ = event.number;
  Game& game = state_.game;
  if (const auto* welcome = event.as<news::Welcome>()) state_ = *welcome;
  if (const auto* played = event.as<news::TurnPlayed>())
    game.cursor = game.tree.add(game.cursor, played->turn);
  if (const auto* moved = event.as<event::CursorMoved>())
    game.tree.prefer(game.cursor = moved->node);
  if (const auto* tuned = event.as<news::Tuned>()) {
    game.setup.players = tuned->players;
    game.setup.material = tuned->material;
    game.setup.table_tuned = tuned->table_tuned;
    game.setup.search = tuned->search;
  }
  if (const auto* made = event.as<command::MakeFriendly>()) {
    make_friendly(game, made->side);
    game.given_up = made->give_up;
  }
  if (const auto* revealed = event.as<news::Revealed>()) game.setup.seed = revealed->seed;
  game.assisted = game.assisted || event.as<news::Assisted>() != nullptr;
}

}  // namespace crokinole
