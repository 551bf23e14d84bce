#pragma once

#include "src/app/debug/debug_controls.hpp"

namespace crokinole {

/// In the order of kHandFields, over the part of each range that is of use at the board.
inline constexpr std::array<SliderSpec, kHandFields.size()> kHandSliders{
    {{"Angle", {0, 8}, 2, "°"},
     {"Speed", {0, 0.4}, 3},
     {"Place", {0, 20}, 1, " mm"},
     {"Angle bias", {-5, 5}, 2, "°"},
     {"Speed bias", {-0.3, 0.3}, 3},
     {"Growth", {0, 2}, 2}}};

/// Each player's error.
class HandsTab {
 public:
  void draw(DebugControls& controls);

 private:
  void named_hands(DebugControls& controls);

  std::string name_;
};

}  // namespace crokinole
