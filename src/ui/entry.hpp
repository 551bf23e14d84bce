#pragma once

#include "src/ui/widgets.hpp"

namespace crokinole {

/// A row of a menu: a title, a few words under it, and perhaps a word at the right.
struct Entry {
  std::string title;
  std::string about;
  Look look = Look::plain;
  std::string state;
  Colour state_colour = kQuiet;
};

/// True when it is chosen.
bool draw_entry(const Ui& ui, Flow& flow, const Entry& entry);

}  // namespace crokinole
