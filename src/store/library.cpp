#include "src/store/library.hpp"

#include <fmt/format.h>

#include <charconv>
#include <tuple>

#include "src/platform/memory_storage.hpp"
#include "src/platform/system.hpp"
#include "src/store/editable_file.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

const EditableFile kRecent{{Shelf::records, "recent.json"}, "crokinole-recent"};

/// Undoes the escapes of named_save.
std::string unescaped_name(std::string_view stem) {
  std::string name;
  for (std::size_t i = 0; i < stem.size(); ++i) {
    unsigned char code = 0;
    const bool escaped =
        stem[i] == '%' && i + 2 < stem.size() &&
        std::from_chars(&stem[i + 1], &stem[i + 1] + 2, code, 16).ptr == &stem[i + 1] + 2;
    name += escaped ? static_cast<char>(code) : stem[i];
    if (escaped) i += 2;
  }
  return printable(name);
}

/// Windows takes a file of such a name for a device, whatever follows its first dot.
bool names_a_device(std::string_view name) {
  const std::string first = canonical_name(name.substr(0, name.find('.')));
  return first == "con" || first == "prn" || first == "aux" || first == "nul" ||
         (first.size() == 4 && (first.starts_with("com") || first.starts_with("lpt")) &&
          first[3] >= '0' && first[3] <= '9');
}

/// The names of autosaves.
struct RecentGames {
  /// From the one last played.
  std::vector<std::string> played;
  /// The rated ones that are under way, however long ago they were left.
  std::vector<std::string> rated;

  [[nodiscard]] Json json() const { return {{"games", played}, {"rated", rated}}; }
};

RecentGames read_recent(LenientReader& file) {
  RecentGames recent;
  file.items("games", [&](const Field& item) { recent.played.push_back(item.text()); });
  file.items("rated", [&](const Field& item) { recent.rated.push_back(item.text()); });
  return recent;
}

/// The list may have been edited, and may name anything.
bool is_an_autosave(const Storage& storage, const std::string& file) {
  return Path(file).filename() == file && file.ends_with(".json") &&
         storage.has({Shelf::autosaves, file});
}

std::vector<ShelvedGame> games_on(const Storage& storage, std::initializer_list<Shelf> shelves) {
  // A network drive's clock may be a little ahead of this one.
  const Time latest = time_now() + std::chrono::minutes(2);
  std::vector<ShelvedGame> games;
  for (const Shelf shelf : shelves) {
    for (const auto& [file, written] : storage.list(shelf)) {
      const bool autosave = shelf == Shelf::autosaves ||
                            (shelf == Shelf::deleted && time_in_autosave_name(file.file));
      games.push_back({file, autosave ? "" : unescaped_name(Path(file.file).stem().string()),
                       written <= latest ? std::optional(written) : std::nullopt});
    }
  }
  // An autosave's name starts with the time when its game began.
  std::ranges::sort(games, std::greater(),
                    [](const ShelvedGame& game) { return std::tie(game.saved, game.file.file); });
  return games;
}

bool is_rated_and_under_way(const Game& game) {
  return game.setup.terms.kind == GameKind::rated && game.contested();
}

RecentGames recent_games(Storage& storage) {
  // The list only orders the games, so its faults are no concern of the player's.
  Notices unheeded;
  return load_editable_file(storage, kRecent, unheeded, read_recent);
}

}  // namespace

std::vector<ShelvedGame> shelved_games(const Storage& storage) {
  return games_on(storage, {Shelf::autosaves, Shelf::named_saves});
}

std::vector<ShelvedGame> deleted_games(const Storage& storage) {
  return games_on(storage, {Shelf::deleted});
}

std::vector<StoredName> games_by_last_play(Storage& storage) {
  const std::vector<std::string> recent = recent_games(storage).played;
  std::vector<StoredName> games;
  for (const ShelvedGame& game : games_on(storage, {Shelf::autosaves})) games.push_back(game.file);
  std::ranges::stable_sort(
      games, {}, [&](const StoredName& game) { return std::ranges::find(recent, game.file); });
  return games;
}

std::optional<StoredName> last_played(Storage& storage) {
  for (const std::string& file : recent_games(storage).played) {
    if (is_an_autosave(storage, file)) return StoredName{Shelf::autosaves, file};
  }
  const std::vector<StoredName> games = games_by_last_play(storage);
  return games.empty() ? std::nullopt : std::optional(games.front());
}

std::vector<StoredName> rated_games_under_way(Storage& storage) {
  std::vector<StoredName> games;
  for (const std::string& file : recent_games(storage).rated) {
    if (is_an_autosave(storage, file)) games.push_back({Shelf::autosaves, file});
  }
  return games;
}

void note_played(Storage& storage, const StoredName& autosave, const Game& game) {
  constexpr std::size_t kMostRecent = 20;
  Notices unheeded;
  revise_editable_file(storage, kRecent, unheeded, [&](LenientReader& file) {
    const RecentGames before = read_recent(file);
    RecentGames after{{autosave.file}};
    if (is_rated_and_under_way(game)) after.rated = after.played;
    for (const std::string& other : before.played) {
      if (other != autosave.file && after.played.size() < kMostRecent)
        after.played.push_back(other);
    }
    for (const std::string& other : before.rated) {
      if (other != autosave.file && is_an_autosave(storage, other)) after.rated.push_back(other);
    }
    return Revision{before.json(), after.json()};
  });
}

void note_imported(Storage& storage, const StoredName& autosave, const Game& game) {
  if (!is_rated_and_under_way(game)) return;
  Notices unheeded;
  revise_editable_file(storage, kRecent, unheeded, [&](LenientReader& file) {
    const RecentGames before = read_recent(file);
    RecentGames after = before;
    if (std::ranges::count(after.rated, autosave.file) == 0) after.rated.push_back(autosave.file);
    return Revision{before.json(), after.json()};
  });
}

void restore_recent_games(Storage& storage, const std::string& text) {
  Notices faults;
  read_editable_file(*storage_holding(kRecent.name, text), kRecent, faults, read_recent);
  if (!faults.empty()) throw InputError("it is not a list of games");
  if (!storage.has(kRecent.name)) storage.write(kRecent.name, text);
}

std::optional<Time> time_in_autosave_name(const std::string& file) {
  constexpr std::size_t kTimeLength = 17;
  if (file.size() <= kTimeLength || file[kTimeLength] != '-') return std::nullopt;
  return time_in(file, "%Y-%m-%d-%H%M%S");
}

StoredName new_autosave() {
  return {Shelf::autosaves, fmt::format("{}-{:08x}.json", time_text(time_now(), "%Y-%m-%d-%H%M%S"),
                                        fresh_seed() & 0xffffffff)};
}

StoredName named_save(std::string_view name) {
  std::string stem;
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    const bool risky = code < 0x20 || code == 0x7f ||
                       std::string_view("%/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                       (stem.empty() && (letter == '.' || letter == '-' || names_a_device(name)));
    stem += risky ? fmt::format("%{:02X}", code) : std::string(1, letter);
  }
  return {Shelf::named_saves, stem + ".json"};
}

}  // namespace crokinole
