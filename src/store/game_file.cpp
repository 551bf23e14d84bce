#include "src/store/game_file.hpp"

#include "game/input_error.hpp"
#include "game/record.hpp"
#include "game/text.hpp"

namespace crokinole {

Game open_game(const Path& path, const std::function<void(const std::string&)>& warn) {
  return naming(shown(path), [&] {
    Document document(decode_text(read_file(path, kMaxRecordBytes)));
    Game game = read_record(document.root());
    for (const std::string& warning : document.warnings()) {
      if (warn) warn(shown(path) + ": " + warning);
    }
    return game;
  });
}

void save_game(const Path& path, const Game& game) {
  if (game.tree.size() > kMaxTurns + 1)
    throw InputError("the game has more turns than a saved game can hold");
  make_folder_for(path);
  write_file(path, write_record(game));
}

}  // namespace crokinole
