#include "src/store/game_file.hpp"

#include "src/store/library.hpp"
#include "src/store/settings_file.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Release 1 kept the choice to flick in the settings alone, and its games say nothing of it.
void give_released_game_its_flicks(Game& game, const Storage& storage) {
  if (game.tree.has_an_end() || stored_release(storage) != Release::flick) return;
  for (Controller& who : game.setup.seated()) {
    if (who.is_person() && who.technique == Technique{} && who.profile <= kFirstProfile &&
        !who.tuned)
      who.technique.release = Release::flick;
  }
}

}  // namespace

Game open_game(const Path& path, const WarningSink& warn) {
  const auto warn_of_file = [&](const std::string& warning) {
    if (warn) warn(shown(path) + ": " + warning);
  };
  return naming(shown(path),
                [&] { return read_record(read_file(path, kMaxRecordBytes), warn_of_file); });
}

Game open_game(const Storage& storage, const StoredName& name) {
  return naming(storage.place_of(name), [&] {
    Document document(decode_text(storage.read(name, kMaxRecordBytes)));
    Game game = read_record(document.root());
    if (!document.root().find("terms")) give_released_game_its_flicks(game, storage);
    return game;
  });
}

void save_game(Storage& storage, const StoredName& name, const Game& game) {
  if (game.tree.size() > kMaxTurns + 1)
    throw InputError("the game has more turns than a saved game can hold");
  storage.write(name, write_record(game));
}

std::optional<LastGame> state_of_last_game(Storage& storage) {
  constexpr std::size_t kMostBytesRead = std::size_t{1} << 20;
  const std::optional<StoredName> last = last_played(storage);
  if (!last) return LastGame{};
  if (!storage.load(*last)) return std::nullopt;
  try {
    const Game game = read_record(storage.read(*last, kMostBytesRead));
    return LastGame{!game.match().standing.over && !game.cut_short(),
                    title_of(names_by_side(game.setup))};
  } catch (const InputError&) {
    return LastGame{true};
  }
}

}  // namespace crokinole
