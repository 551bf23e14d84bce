#include "src/table/game_keeper.hpp"

#include "src/store/ladder.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

GameKeeper::GameKeeper(Storage& storage, Notices& notices,
                       const std::optional<StoredName>& opened_from)
    : storage_(storage),
      notices_(notices),
      saver_(storage, opened_from, notices),
      levels_beaten_(load_statistics(storage, notices).ladder) {}

void GameKeeper::follow(const RoomEvent& event, const Game& game) {
  if (event.as<event::GameEnded>() != nullptr) {
    update_statistics(storage_, notices_, [&](Statistics& statistics) {
      count_game(game, time_text(time_now(), "%Y-%m-%d"), statistics);
    });
  } else if (game.tree.size() > 1 && event.as<news::RoundEnded>() == nullptr) {
    saver_.save(game);
  }
}

bool GameKeeper::update() {
  saver_.update();
  return saver_.busy();
}

bool GameKeeper::ladder_at_stake(const Game& game) const {
  return !game.tree.match(game.tree.end_of_line(game.cursor)).standing.over &&
         counts_for_ladder(game, levels_beaten_);
}

}  // namespace crokinole
