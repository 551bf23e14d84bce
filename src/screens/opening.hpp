#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// The ways into a game from a file. Each opens it, or says why not.

/// Does `action` once that file can be read, or with none, once all can. On a desktop that is now.
void when_loaded(const Services& services, const std::optional<StoredName>& file, Callback action);
void when_each_is_loaded(const Services& services, const std::vector<StoredName>& files,
                         Callback action);

void open_stored_game(const Services& services, const StoredName& file);
/// A game is opened where it is, and anything else is imported.
void open_dropped_file(const Services& services, const Path& path, const std::string& bytes);
/// The game last played. If that is damaged, the one before is offered.
void continue_last_game(const Services& services);

}  // namespace crokinole
