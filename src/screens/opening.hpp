#pragma once

#include "src/coach/shared.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

// The ways into a game from a file, a link or the clipboard. Each opens it, or says why not.

/// Does `action` once that file can be read, or with none, once all can. On a desktop that is now.
void when_loaded(Context& context, const std::optional<StoredName>& file,
                 std::function<void(Context&)> action);

void open_stored_game(Context& context, const StoredName& file);
/// A game is opened where it is, and anything else is imported.
void open_dropped_file(Context& context, const Path& path, const std::string& bytes);
/// The game last played. If that is damaged, the one before is offered.
void continue_last_game(Context& context);
/// A link, or a position code, which starts a game.
void open_pasted(Context& context);
/// Over whatever is open.
void open_link(Context& context, const std::string& link);
void copy_text(Context& context, const std::string& text, std::string_view what);
void copy_position(Context& context, const Position& position);
/// Gives `use` the clipboard's text: at once, or where it cannot be read, from a dialog. An
/// InputError from `use` becomes a notice.
void with_pasted(Context& context, const std::function<void(Context&, const std::string&)>& use);

}  // namespace crokinole
