#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// Links, position codes and the clipboard. Each step does its work, or says why not.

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
