#include "src/store/game_file.hpp"

#include "src/store/library.hpp"
#include "text/input_error.hpp"

namespace crokinole {

Game open_game(const Path& path, const WarningSink& warn) {
  const auto warn_of_file = [&](const std::string& warning) {
    if (warn) warn(shown(path) + ": " + warning);
  };
  return naming(shown(path),
                [&] { return read_record(read_file(path, kMaxRecordBytes), warn_of_file); });
}

Game open_game(const Storage& storage, const StoredName& name) {
  return naming(storage.place_of(name),
                [&] { return read_record(storage.read(name, kMaxRecordBytes)); });
}

void save_game(Storage& storage, const StoredName& name, const Game& game) {
  if (game.tree.size() > kMaxTurns + 1)
    throw InputError("the game has more turns than a saved game can hold");
  storage.write(name, write_record(game));
}

std::optional<LastGame> state_of_last_game(Storage& storage) {
  constexpr std::size_t kMostBytesRead = std::size_t{1} << 20;
  const std::optional<StoredName> last = last_played(storage);
  if (!last) return LastGame::none;
  if (!storage.load(*last)) return std::nullopt;
  try {
    const Game game = read_record(storage.read(*last, kMostBytesRead));
    return game.match().standing.over || game.cut_short() ? LastGame::over : LastGame::unfinished;
  } catch (const InputError&) {
    return LastGame::unfinished;
  }
}

}  // namespace crokinole
