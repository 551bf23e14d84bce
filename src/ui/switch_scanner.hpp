#pragma once

#include <optional>
#include <string>

#include "src/scene/input.hpp"

namespace crokinole {

/// Lets one switch work every page: the focus moves on by itself, and the switch uses it.
class SwitchScanner {
 public:
  /// Changes a frame's input to that effect. The focus rests on each control for `dwell`, and stays
  /// while a shot is `held`, which the next press lets go. It leaves a field, which holds `typed`,
  /// once the typing has paused.
  void scan(Input& input, Seconds elapsed, Seconds dwell, bool held,
            std::optional<std::string> typed);

 private:
  Seconds rested_ = 0;
  std::optional<std::string> typed_;
};

}  // namespace crokinole
