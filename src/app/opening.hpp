#pragma once

#include "src/app/screen.hpp"

namespace crokinole {

// The ways into a game from a file or the clipboard. Each opens it, or says why not.

void open_stored_game(Context& context, const StoredName& file);
void open_dropped_game(Context& context, const Path& path);
/// The game last played. If that is damaged, the one before is offered.
void continue_last_game(Context& context);
void open_pasted_position(Context& context);

void copy_text(Context& context, const std::string& text, std::string_view what);
void copy_position(Context& context, const Position& position);
/// Throws InputError unless the clipboard holds a position code.
Position pasted_position();

}  // namespace crokinole
