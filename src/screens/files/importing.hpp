#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// The player's files, on their way in and out of the window.

/// Lets the player choose files to import. Each system has its own way, in a file named for it.
void ask_for_files(const Services& services);

/// Imports them, and asks what is left to ask. A game that comes alone is also opened.
void take_files(const Services& services, std::vector<NamedBytes> files);

void export_everything(const Services& services);

void give_file(const Services& services, const NamedBytes& file);

}  // namespace crokinole
