#pragma once

#include "src/career/transfer/imported.hpp"
#include "src/platform/archive.hpp"

namespace crokinole {

/// Adds files of any of the game's formats, and zip files of them, while any other import waits. It
/// takes what is sound, names what is not, and removes nothing. docs/formats.md gives the rules.
Imported import_files(const std::vector<NamedBytes>& files, Storage& storage, KeySpeller speller);

/// Stores the tournament that an import held back, after a spare copy of the one here. Throws
/// InputError.
void replace_tournament(Storage& storage, const Tournament& tournament);

}  // namespace crokinole
