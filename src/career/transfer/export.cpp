#include "src/career/transfer/export.hpp"

#include "game/record.hpp"
#include "src/platform/calendar.hpp"
#include "src/platform/language.hpp"
#include "text/input_error.hpp"

namespace crokinole {

NamedBytes export_all(const Storage& storage, Notices& notices) {
  ZipWriter zip;
  for (const Shelf shelf : kShelves) {
    if (shelf == Shelf::deleted) continue;
    for (const auto& [name, written] : storage.list(shelf)) {
      NamedBytes file{std::string(kShelfFolders[index_of(shelf)]) + name.file};
      try {
        file.bytes = storage.read(name, kMaxRecordBytes);
      } catch (const InputError& error) {
        notices.push_back(
            tr("{file} is left out: {cause}.", storage.place_of(name), error.message()));
        continue;
      }
      zip.add(file, written);
    }
  }
  return {"crokinole-" + today() + ".zip", zip.finish()};
}

}  // namespace crokinole
