#pragma once

#include "src/coach/shared.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

// The ways into a game from a file, a link or the clipboard. Each opens it, or says why not.

/// Does `action` once that file can be read, or with none, once all can. On a desktop that is now.
void when_loaded(const Services& services, const std::optional<StoredName>& file, Callback action);

void open_stored_game(const Services& services, const StoredName& file);
/// A game is opened where it is, and anything else is imported.
void open_dropped_file(const Services& services, const Path& path, const std::string& bytes);
/// The game last played. If that is damaged, the one before is offered.
void continue_last_game(const Services& services);
/// A game for stars against that rival. One that the current player has lately left is played on,
/// so that leaving is no way out of a loss.
void play_for_stars(const Services& services, std::size_t rival);
/// A link, or a position code, which starts a game.
void open_pasted(const Services& services);
/// Over whatever is open.
void open_link(const Services& services, const std::string& link);
/// `done` says what is now on the clipboard.
void copy_text(const Services& services, const std::string& text, const Message& done);
void copy_link(const Services& services, const std::string& link);
void copy_position(const Services& services, const Position& position);
/// Gives `use` the clipboard's text: at once, or where it cannot be read, from a dialog. An
/// InputError from `use` becomes a notice.
void with_pasted(const Services& services, const Setter<std::string>& use);

}  // namespace crokinole
