#include "src/career/saved_games.hpp"

#include "src/career/results.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/store/game_file.hpp"
#include "src/store/spare_copies.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void move_game(Storage& storage, const ShelvedGame& game, Shelf to, const std::string& text) {
  const StoredName moved = free_file(storage, to, stem_of(game.file.file));
  storage.write(moved, text);
  if (game.saved) storage.set_date(moved, *game.saved);
  storage.remove(game.file);
}

bool is_due_in_the_tournament(Storage& storage, const Game& game) {
  Notices said_elsewhere;
  const std::optional<Tournament> tournament = load_tournament(storage, said_elsewhere);
  return tournament && tournament->fixture_due_with(game.setup.seed);
}

}  // namespace

Game open_own_game(Storage& storage, const StoredName& file) {
  Game game = open_game(storage, file);
  if (!game.setup.terms.strict()) return game;
  Notices said_elsewhere;
  std::optional<Tournament> tournament = load_tournament(storage, said_elsewhere);
  const std::optional<std::size_t> fixture =
      tournament ? tournament->fixture_due_with(game.setup.seed) : std::nullopt;
  if (!fixture) return game;
  // A tournament's game that release 2 saved is known only by its seed.
  game.setup.terms.kind = GameKind::tournament;
  name_entrants(Roster(storage, said_elsewhere), tournament->entrants);
  for (const Player player : {0U, 1U})
    game.setup.players[player].name =
        tournament->entrants[tournament->fixtures()[*fixture].entrants[player]].name;
  return game;
}

std::optional<Game> contested_game(Storage& storage, const StoredName& file) {
  try {
    Game game = open_own_game(storage, file);
    if (file.shelf == Shelf::autosaves && game.contested()) return game;
  } catch (const InputError&) {
    // A damaged game can be deleted too.
  }
  return std::nullopt;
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

void delete_game(Storage& storage, Notices& notices, const ShelvedGame& game) {
  const Hold claim = storage.claim(game.file);
  if (!claim) throw InputError("That game is open in another window.");
  std::optional<Game> contested = contested_game(storage, game.file);
  if (!contested) return move_game(storage, game, Shelf::deleted, stored_text(storage, game.file));
  if (is_due_in_the_tournament(storage, *contested))
    throw InputError("The tournament is waiting for that game. Finish it, or withdraw.");
  make_friendly(*contested, side_to_concede(*contested));
  move_game(storage, game, Shelf::deleted, write_record(*contested));
  record_result(storage, notices, *contested);
}

void restore_game(Storage& storage, const ShelvedGame& deleted) {
  move_game(storage, deleted, deleted.name.empty() ? Shelf::autosaves : Shelf::named_saves,
            stored_text(storage, deleted.file));
}

}  // namespace crokinole
