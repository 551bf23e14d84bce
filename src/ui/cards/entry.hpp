#pragma once

#include <functional>
#include "src/ui/form.hpp"

namespace crokinole {

/// A row of a menu: a title, a few words under it, and perhaps a word at the right.
struct Entry {
  Message title;
  std::string about;
  Callback choose;
  Look look = Look::plain;
  std::string state;
  Colour state_colour = kQuiet;
  bool starts_focused = false;
  /// For one whose title another may share: see Control::id.
  std::string id;
  /// Draws in a square at the left.
  std::function<void(const Canvas&, Rect)> icon;
};

/// For Entry::icon: see draw_badge.
std::function<void(const Canvas&, Rect)> badge_icon(std::string_view bot);

void add_entry(Form& form, const Entry& entry);

}  // namespace crokinole
