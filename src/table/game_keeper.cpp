#include "src/table/game_keeper.hpp"

#include "src/store/statistics.hpp"
#include "src/table/seating.hpp"

namespace crokinole {

GameKeeper::GameKeeper(Storage& storage, Notices& notices,
                       const std::optional<StoredName>& opened_from)
    : storage_(storage), notices_(notices), saver_(storage, opened_from, notices) {}

void GameKeeper::follow(const RoomEvent& event, const Game& game) {
  if (event.as<event::GameEnded>() != nullptr) {
    for (Player player = 0; player < game.match().position.lineup().players; ++player) {
      const ProfileId profile = owner_of(game.setup, player);
      if (profile == kGuest || !game.setup.players[player].is_person()) continue;
      update_statistics(
          storage_, notices_,
          [&](Statistics& statistics) {
            count_game(game, player, time_text(time_now(), "%Y-%m-%d"), statistics);
          },
          profile);
    }
  } else if (game.tree.size() > 1 && event.as<news::RoundEnded>() == nullptr) {
    saver_.save(game);
  }
}

bool GameKeeper::update() {
  saver_.update();
  return saver_.busy();
}

bool GameKeeper::ladder_at_stake(const Game& game) const {
  const std::optional<Player> person = only_person(game.setup);
  if (!person || game.assisted || game.tree.match(game.tree.end_of_line(game.cursor)).standing.over)
    return false;
  Notices said_elsewhere;
  return climb_at_stake(
             game, load_statistics(storage_, said_elsewhere, owner_of(game.setup, *person)).ladder)
      .has_value();
}

}  // namespace crokinole
