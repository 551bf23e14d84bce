#include "src/career/transfer/game_import.hpp"

#include <algorithm>

#include "game/drill.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/spare_copies.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The file's own name where that is safe, without its ending.
std::string safe_stem(const std::string& file) {
  constexpr std::size_t kMostBytes = 240;
  const std::string stem = stem_of(file);
  // A saved game's name is escaped already.
  std::string unescaped = stem;
  std::ranges::replace(unescaped, '%', '_');
  if (!stem.empty() && stem.size() <= kMostBytes && printable(stem, kMostBytes) == stem &&
      named_save(unescaped).file == unescaped + ".json")
    return stem;
  // UNTRANSLATED: the name of a file.
  return stem_of(named_save(stem.empty() ? "Imported" : printable(stem, 50)).file);
}

/// Whether `longer` has every turn of `shorter`.
bool goes_on_from(const Game& longer, const Game& shorter) {
  if (longer.setup.seed != shorter.setup.seed || longer.setup.format != shorter.setup.format ||
      longer.setup.start != shorter.setup.start || longer.tree.size() < shorter.tree.size())
    return false;
  for (NodeId node = 1; node < shorter.tree.size(); ++node) {
    if (longer.tree.parent(node) != shorter.tree.parent(node) ||
        longer.tree.turn(node) != shorter.tree.turn(node))
      return false;
  }
  return true;
}

/// One game from two copies of it. Help that was taken in either was taken in the game.
Game united(Game longer, const Game& shorter) {
  Terms& terms = longer.setup.terms;
  const GameKind other = shorter.setup.terms.kind;
  if (terms.kind == GameKind::practice && other != GameKind::practice) {
    terms = shorter.setup.terms;
    for (Player player = 0; player < kMaxPlayers; ++player)
      longer.setup.players[player].profile = shorter.setup.players[player].profile;
  }
  if (terms.strict() && other == GameKind::friendly) terms.kind = GameKind::friendly;
  longer.assisted = longer.assisted || shorter.assisted;
  if (!longer.conceded) longer.conceded = shorter.conceded;
  if (!longer.claimed) longer.claimed = shorter.claimed;
  if (!longer.resigned && !longer.tree.has_an_end()) longer.resigned = shorter.resigned;
  longer.given_up = longer.given_up || (shorter.given_up && !longer.tree.has_an_end());
  return longer;
}

std::optional<Game> stored_game(const Storage& storage, const StoredName& name) {
  try {
    return open_game(storage, name);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Game adopted(Game game, const PlayerMap& players) {
  bool has_remembered = false;
  bool has_own = false;
  for (Controller& who : game.setup.seated()) {
    has_remembered = has_remembered || who.profile != kGuest;
    who.profile = players.id_here(who.profile, who.name);
    has_own = has_own || players.here.find(who.profile) != nullptr;
  }
  if (has_remembered && !has_own) game.setup.terms = {GameKind::practice};
  return game;
}

void import_game(const OfferedFile& file, const PlayerMap& players, Storage& storage,
                 Imported& done) {
  const std::string text = file.text();
  Document document(text);
  const Game given = read_record(document.root());
  const Game game = adopted(given, players);
  const bool autosave = file.folder != "saves" && time_in_autosave_name(file.name);
  const auto store = [&](const StoredName& name, const Game& whole, bool has_new_turns) {
    storage.write(name, whole == given ? text : write_record(whole));
    if (has_new_turns && file.played) storage.set_date(name, *file.played);
    // Before games had terms, nobody chose a rated one, or had to finish it.
    if (autosave && document.root().find("terms")) note_imported(storage, name, whole);
    done.new_games += std::size_t{has_new_turns};
  };

  for (int number = 1;; ++number) {
    const StoredName name = numbered_file(autosave ? Shelf::autosaves : Shelf::named_saves,
                                          safe_stem(file.name), number);
    if (!storage.has(name)) {
      store(name, game, true);
      return done.games.push_back(name);
    }
    const std::optional<Game> here = stored_game(storage, name);
    // A friendly copy must be no way to be rid of a rated game without conceding it.
    if (here && here->contested() && game.setup.terms.kind == GameKind::friendly && !game.conceded)
      continue;
    const bool known = here && goes_on_from(*here, game);
    // Only an autosave changes, and not while it is being played.
    const bool related = known || (here && goes_on_from(game, *here));
    const Hold claim = autosave && related ? storage.claim(name) : nullptr;
    if (!known && !claim) continue;
    if (const Game whole = known ? united(*here, game) : united(game, *here);
        claim && whole != *here) {
      keep_spare_copy(storage, name);
      store(name, whole, !known);
    }
    return done.games.push_back(name);
  }
}

void import_drill(const OfferedFile& file, Storage& storage, Imported& done) {
  const std::string text = file.text();
  read_drill(Document(text).root());
  for (int number = 1;; ++number) {
    const StoredName name = numbered_file(Shelf::drills, safe_stem(file.name), number);
    if (!storage.has(name)) {
      storage.write(name, text);
      ++done.new_drills;
      return;
    }
    if (storage.read(name, kMaxRecordBytes) == text) return;
  }
}

}  // namespace crokinole
