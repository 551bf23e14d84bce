#include "src/store/transfer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "game/drill.hpp"
#include "game/input_error.hpp"
#include "game/text.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

namespace {

const StoredName kTournament{Shelf::records, "tournament.json"};

std::string_view last_part(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// The file's own name where that is safe, without its ending.
std::string safe_stem(std::string_view path) {
  constexpr std::size_t kMostBytes = 240;
  const std::string_view file = last_part(path);
  const std::string stem(file.substr(0, file.rfind('.')));
  // A saved game's name is escaped already.
  std::string unescaped = stem;
  std::ranges::replace(unescaped, '%', '_');
  if (!stem.empty() && stem.size() <= kMostBytes && printable(stem, kMostBytes) == stem &&
      named_save(unescaped).file == unescaped + ".json")
    return stem;
  const std::string safe = named_save(stem.empty() ? "Imported" : printable(stem, 50)).file;
  return safe.substr(0, safe.rfind('.'));
}

/// As new_autosave makes them.
bool named_as_autosave(std::string_view path) {
  constexpr std::string_view kStart = "0000-00-00-000000-";
  const std::string_view file = last_part(path);
  return file.size() > kStart.size() &&
         std::ranges::equal(file.substr(0, kStart.size()), kStart, [](char letter, char kind) {
           return kind == '0' ? letter >= '0' && letter <= '9' : letter == kind;
         });
}

/// Whose file "statistics-12.json" is.
ProfileId owner_of(std::string_view path) {
  const std::string_view file = last_part(path);
  const std::string_view digits = file.substr(std::min(file.find('-') + 1, file.size()));
  ProfileId id = kGuest;
  std::from_chars(digits.data(), digits.data() + digits.size(), id);
  return id == kGuest ? kFirstProfile : id;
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

template <typename Value>
void take_if_usual(Value& own, const Value& usual, const Value& other) {
  if (own == usual) own = other;
}

/// What the player has chosen here stays.
void fill_in(Profile& own, const Profile& other) {
  const Profile usual;
  take_if_usual(own.name, usual.name, other.name);
  take_if_usual(own.release, usual.release, other.release);
  take_if_usual(own.steadiness, usual.steadiness, other.steadiness);
  take_if_usual(own.flick_strength, usual.flick_strength, other.flick_strength);
  take_if_usual(own.timed_misses, usual.timed_misses, other.timed_misses);
  take_if_usual(own.flick_misses, usual.flick_misses, other.flick_misses);
  take_if_usual(own.paint, usual.paint, other.paint);
}

class Importer {
 public:
  Importer(Storage& storage, Roster& roster) : storage_(storage), roster_(roster) {}

  void add(const NamedBytes& file, bool zipped) {
    try {
      if (zipped || !is_zip(file.bytes)) return add_json(file.name, decode_text(file.bytes));
      for (const NamedBytes& inner : read_zip(file.bytes, kMostImportBytes)) {
        // A folder that was zipped by hand also holds locks, and a Mac's own notes.
        if (!last_part(inner.name).starts_with('.') &&
            canonical_name(inner.name).ends_with(".json"))
          add(inner, true);
      }
    } catch (const InputError& error) {
      done.faults.push_back(fmt::format("{}: {}.", printable(file.name), error.what()));
    }
  }

  Imported done;

 private:
  void add_json(const std::string& name, const std::string& text) {
    Document document(text);
    const Field root = document.root();
    const std::string format = root.at("format").text(100);
    if (format == kRecordFormat) return add_game(name, text, read_record(root));
    if (format == "crokinole-drill") {
      read_drill(root);
      return add_drill(name, text);
    }
    check_format(root, format, 1);
    if (format == "crokinole-settings") {
      done.settings = text;
    } else if (format == "crokinole-profiles") {
      add_profiles(text);
    } else if (format == "crokinole-statistics") {
      add_statistics(owner_of(name), text);
    } else if (format == "crokinole-tournament") {
      if (!add_if_missing(kTournament, text) && !holds(kTournament, text)) done.tournament = text;
    } else if (format == "crokinole-notebook") {
      add_if_missing({Shelf::records, fmt::format("notebook-{}.json", owner_of(name))}, text);
    } else if (format == "crokinole-recent") {
      add_if_missing({Shelf::records, "recent.json"}, text);
    } else {
      root.at("format").fail("is not that of a game, a drill or one of the game's own files");
    }
  }

  [[nodiscard]] bool holds(const StoredName& name, const std::string& text) const {
    return storage_.read(name, kMostImportBytes) == text;
  }

  bool add_if_missing(const StoredName& name, const std::string& text) {
    ++done.records;
    if (storage_.has(name)) return false;
    storage_.write(name, text);
    return true;
  }

  static StoredName numbered(Shelf shelf, const std::string& stem, int copy) {
    return {shelf, copy == 1 ? stem + ".json" : fmt::format("{} ({}).json", stem, copy)};
  }

  [[nodiscard]] std::optional<Game> stored_game(const StoredName& name) const {
    try {
      return open_game(storage_, name);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  void add_game(const std::string& path, const std::string& text, const Game& game) {
    const bool autosave = named_as_autosave(path) && !path.starts_with("saves/");
    for (int copy = 1;; ++copy) {
      const StoredName name =
          numbered(autosave ? Shelf::autosaves : Shelf::named_saves, safe_stem(path), copy);
      const std::optional<Game> here = stored_game(name);
      const bool known = here && goes_on_from(*here, game);
      // Only an autosave grows, and not while it is being played.
      const Hold claim =
          autosave && here && !known && goes_on_from(game, *here) ? storage_.claim(name) : nullptr;
      if (!known && !claim && storage_.has(name)) continue;
      if (!known) storage_.write(name, text);
      done.new_games += known ? 0 : 1;
      return done.games.push_back(name);
    }
  }

  void add_drill(const std::string& path, const std::string& text) {
    for (int copy = 1;; ++copy) {
      const StoredName name = numbered(Shelf::drills, safe_stem(path), copy);
      const bool taken = storage_.has(name);
      if (taken && !holds(name, text)) continue;
      if (!taken) storage_.write(name, text);
      ++(taken ? done.records : done.new_drills);
      return;
    }
  }

  void add_profiles(const std::string& text) {
    const auto theirs = storage_holding({Shelf::records, "profiles.json"}, text);
    const Roster others(*theirs, done.faults);
    for (const Profile& other : others.profiles()) {
      if (roster_.find(other.id) != nullptr) {
        roster_.change(other.id, [other](Profile& own) { fill_in(own, other); });
      } else if (roster_.add(other) == kGuest) {
        done.faults.push_back(
            fmt::format("There is no room for the player {}.", printable(other.name)));
      }
    }
    if (others.last_table() && !roster_.last_table()) roster_.set_last_table(*others.last_table());
    ++done.records;
  }

  void add_statistics(ProfileId owner, const std::string& text) {
    const Statistics other =
        load_statistics(*storage_holding({Shelf::records, "statistics.json"}, text), done.faults);
    update_statistics(
        storage_, done.faults, [&](Statistics& own) { merge_statistics(other, own); }, owner);
    ++done.records;
  }

  Storage& storage_;
  Roster& roster_;
};

}  // namespace

NamedBytes export_all(const Storage& storage, Notices& notices) {
  std::vector<NamedBytes> files;
  for (const Shelf shelf : std::span(kShelves).first(5)) {
    // From the oldest, so that an import keeps their order.
    std::vector<StoredFile> stored = storage.list(shelf);
    std::ranges::stable_sort(stored, {}, &StoredFile::written);
    for (const auto& [name, written] : stored) {
      try {
        files.push_back({std::string(kShelfFolders[index_of(shelf)]) + name.file,
                         storage.read(name, kMostImportBytes)});
      } catch (const InputError& error) {
        notices.push_back(fmt::format("{} is left out: {}.", storage.place_of(name), error.what()));
      }
    }
  }
  return {"crokinole-" + today() + ".zip", write_zip(files)};
}

std::string Imported::summary() const {
  std::vector<std::string> parts;
  const auto count = [&](std::size_t number, std::string_view thing) {
    if (number > 0) parts.push_back(fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s"));
  };
  count(new_games, "game");
  count(new_drills, "drill");
  if (records > 0) parts.emplace_back("any results and players that were new");
  if (!parts.empty()) return fmt::format("Added: {}.", fmt::join(parts, ", "));
  return games.empty() ? "" : "All of that was here already.";
}

Imported import_files(const std::vector<NamedBytes>& files, Storage& storage, Roster& roster) {
  Importer importer(storage, roster);
  for (const NamedBytes& file : files) importer.add(file, false);
  return std::move(importer.done);
}

void replace_tournament(Storage& storage, const std::string& text) {
  const Hold hold = storage.hold(kTournament.shelf);
  storage.write(kTournament, text);
}

}  // namespace crokinole
