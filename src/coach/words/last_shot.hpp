#pragma once

#include <string>
#include "rules/match.hpp"

namespace crokinole {

/// What hangs on a round's last shot, and the least that it must do.
struct LastShotCall {
  /// "Last shot, for the game".
  std::string stakes;
  /// "Needs a takeout, and to stay in the 10".
  std::string need;
};

/// Nothing unless the next shot can turn a round, or end a shoot-out.
std::optional<LastShotCall> call_for(const Format& format, const Match& match);

/// Whether such a shot, which left `ruled`, did turn it.
bool came_off(const Format& format, const Match& before, const Position& ruled);

}  // namespace crokinole
