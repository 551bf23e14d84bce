#pragma once

#include "src/screens/debug/debug_controls.hpp"

namespace crokinole {

/// In the order of kHandFields, over the part of each range that is of use at the board.
inline constexpr std::array<SliderSpec, kHandFields.size()> kHandSliders{
    {{"Angle",
      {0, 8},
      2,
      "°",
      "How far the line usually strays. Two shots in three are within it."},
     {"Speed", {0, 40}, 1, "%", "How far the weight usually strays.", 100},
     {"Place", {0, 20}, 1, " mm", "How far the disc usually slips along the line."},
     {"Angle bias", {-5, 5}, 2, "°", "Added to every shot. Above 0 is to the left."},
     {"Speed bias", {-30, 30}, 1, "%", "Added to every shot. Above 0 is heavy.", 100},
     {"Growth",
      {0, 200},
      0,
      "% per m/s",
      "How much wider the line strays in shots over 1 m/s.",
      100}}};

/// The sliders of a person's sway or flick.
void tune_release(DebugControls& controls);

/// Each player's error: the hand that dice are rolled with, or a person's sway or flick.
class HandsTab {
 public:
  void draw(DebugControls& controls);

 private:
  void dice_hand(DebugControls& controls);
  void named_hands(DebugControls& controls);

  std::string name_;
};

}  // namespace crokinole
