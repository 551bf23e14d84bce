#include "src/store/game_file.hpp"

#include "game/input_error.hpp"

namespace crokinole {

Game open_game(const Path& path, const WarningSink& warn) {
  const auto warn_of_file = [&](const std::string& warning) {
    if (warn) warn(shown(path) + ": " + warning);
  };
  return naming(shown(path),
                [&] { return read_record(read_file(path, kMaxRecordBytes), warn_of_file); });
}

void save_game(const Path& path, const Game& game) {
  if (game.tree.size() > kMaxTurns + 1)
    throw InputError("the game has more turns than a saved game can hold");
  make_folder_for(path);
  write_file(path, write_record(game));
}

}  // namespace crokinole
