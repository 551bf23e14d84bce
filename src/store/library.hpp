#pragma once

#include <chrono>

#include "game/game.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

// The player's games, under the data folder: `games` holds one autosave for each game played, and
// `saves` the copies saved by name.

Path autosave_folder(const Path& data);

struct ShelvedGame {
  Path path;
  /// The name that it was saved by; empty for an autosave.
  std::string name;
  std::chrono::system_clock::time_point saved;
};

/// The `.json` files in a folder, in name order.
std::vector<Path> json_files(const Path& folder);

/// Newest first.
std::vector<ShelvedGame> shelved_games(const Path& data);

/// Where a game saved as `name` goes. Whatever the name holds, that is one file in `saves`, and
/// different names give different files.
Path named_save_path(const Path& data, std::string_view name);

/// Local time, by strftime's `format`.
std::string time_text(std::chrono::system_clock::time_point time, const char* format);

}  // namespace crokinole
