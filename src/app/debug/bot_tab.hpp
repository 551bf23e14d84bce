#pragma once

#include "src/app/debug/debug_controls.hpp"

namespace crokinole {

/// The search's settings, and what the last decision saw.
class BotTab {
 public:
  void draw(DebugControls& controls);
  void mark(const Table& table, Marks& marks) const;

 private:
  bool show_paths_ = false;
  bool show_obstructed_ = false;
  bool show_rests_ = false;
  bool show_execution_ = false;
};

}  // namespace crokinole
