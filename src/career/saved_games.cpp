#include "src/career/saved_games.hpp"

#include "game/input_error.hpp"
#include "src/career/entrant_names.hpp"
#include "src/career/tournament_file.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"

namespace crokinole {

Game open_own_game(Storage& storage, const StoredName& file) {
  Game game = open_game(storage, file);
  if (!game.setup.terms.strict()) return game;
  Notices said_elsewhere;
  std::optional<Tournament> tournament = load_tournament(storage, said_elsewhere);
  const std::optional<std::size_t> fixture =
      tournament ? tournament->fixture_due_with(game.setup.seed) : std::nullopt;
  if (!fixture) return game;
  // A tournament's game that release 2 saved is known only by its seed.
  game.setup.terms = {GameKind::tournament};
  name_entrants(Roster(storage, said_elsewhere), tournament->entrants);
  for (const Player player : {0U, 1U})
    game.setup.players[player].name =
        tournament->entrants[tournament->fixtures()[*fixture].entrants[player]].name;
  return game;
}

void drop_unplayed_last_game(Storage& storage, const StoredName& next) {
  // A file that is any longer has a turn in it.
  constexpr std::size_t kMostBytes = 8192;
  const std::optional<StoredName> last = last_played(storage);
  const Hold claim = last && last != next ? storage.claim(*last) : nullptr;
  if (!claim) return;
  try {
    const Game game = read_record(storage.read(*last, kMostBytes));
    const GameKind kind = game.setup.terms.kind;
    // A position or some tuning is worth keeping, and a room or a tournament knows its game's file.
    if (game.tree.size() == 1 && !game.setup.start && !game.setup.has_tuning() &&
        (kind == GameKind::friendly || kind == GameKind::rated))
      storage.remove(*last);
  } catch (const InputError&) {
    // It is long or damaged, and stays.
  }
}

}  // namespace crokinole
