#pragma once

#include "src/career/transfer/export.hpp"
#include "src/career/transfer/import.hpp"
#include "src/store/roster.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

inline NamedBytes zip_of(const std::vector<NamedBytes>& files) {
  ZipWriter zip;
  for (const NamedBytes& file : files) zip.add(file);
  return {"made.zip", zip.finish()};
}

inline NamedBytes import_fixture(const std::string& name) {
  return {name, contents(fixture("imports") / name)};
}

/// A home whose files are carried to and from others.
struct PlayersDevice : Home {
  Roster roster{*storage, notices};

  Imported take(const NamedBytes& file) {
    Imported imported;
    roster.let_change([&] { imported = import_files({file}, *storage, spell_as_given); });
    return imported;
  }

  NamedBytes everything() {
    roster.finish();
    return export_all(*storage, notices);
  }

  Statistics statistics(ProfileId id = kFirstProfile) {
    return load_statistics(*storage, notices, id);
  }

  /// Each player's name and number of games: "Ann 3, Bo 0".
  std::string players() {
    std::string all;
    for (const Profile& profile : roster.profiles())
      all += (all.empty() ? "" : ", ") + profile.name + " " +
             std::to_string(statistics(profile.id).games.size());
    return all;
  }

  /// Every file, by its name.
  [[nodiscard]] std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> all;
    for (const Shelf shelf : kShelves) {
      for (const StoredFile& file : storage->list(shelf))
        all[std::string(kShelfFolders[index_of(shelf)]) + file.name.file] =
            storage->read(file.name, SIZE_MAX);
    }
    return all;
  }
};

}  // namespace crokinole
