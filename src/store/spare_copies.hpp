#pragma once

#include "src/platform/storage.hpp"

namespace crokinole {

/// "STEM.json" for the first, and then "STEM (2).json" and so on.
StoredName numbered_file(Shelf shelf, const std::string& stem, int number);
/// The first of those that no file has.
StoredName free_file(const Storage& storage, Shelf shelf, const std::string& stem);
/// A file's name without its ending.
std::string stem_of(std::string_view file);

/// Throws InputError, naming the file and the cause.
std::string stored_text(const Storage& storage, const StoredName& name);

/// Copies a file that is about to be replaced, if there is one, to Shelf::replaced. Throws
/// InputError, and the file must then stay as it is.
void keep_spare_copy(Storage& storage, const StoredName& name);

}  // namespace crokinole
