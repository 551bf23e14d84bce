#pragma once

#include <functional>

#include "game/json_reader.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// Messages for the player, shown for a while at the top of the window.
using Notices = std::vector<std::string>;

/// Reads one of the game's own small files, if it exists. A damaged one is set aside, and one from
/// a newer release is left alone, each with a notice. Returns whether the file may now be written.
bool read_own_file(const Path& path, Notices& notices,
                   const std::function<void(const Field&)>& read);

/// Reads, changes and rewrites such a file, while other copies of the game wait. A failure becomes
/// a notice and leaves the file as it was.
void rewrite_own_file(const Path& path, Notices& notices,
                      const std::function<void(const Field&)>& read,
                      const std::function<std::string()>& text);

}  // namespace crokinole
