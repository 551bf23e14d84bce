#include "src/store/spare_copies.hpp"

#include <fmt/format.h>

#include "game/record.hpp"
#include "text/input_error.hpp"

namespace crokinole {

StoredName numbered_file(Shelf shelf, const std::string& stem, int number) {
  return {shelf, number == 1 ? stem + ".json" : fmt::format("{} ({}).json", stem, number)};
}

StoredName free_file(const Storage& storage, Shelf shelf, const std::string& stem) {
  int number = 1;
  while (storage.has(numbered_file(shelf, stem, number))) ++number;
  return numbered_file(shelf, stem, number);
}

std::string stem_of(std::string_view file) {
  return std::string(file.substr(0, file.rfind('.')));
}

std::string stored_text(const Storage& storage, const StoredName& name) {
  return naming(storage.place_of(name), [&] { return storage.read(name, kMaxRecordBytes); });
}

void keep_spare_copy(Storage& storage, const StoredName& name) {
  if (!storage.has(name)) return;
  storage.write(free_file(storage, Shelf::replaced, stem_of(name.file)),
                stored_text(storage, name));
}

}  // namespace crokinole
