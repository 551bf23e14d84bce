#pragma once

#include "src/screens/debug/tuner.hpp"

namespace crokinole {

/// Each player's error: the hand that dice are rolled with, or a person's sway or flick.
class HandsTab {
 public:
  explicit HandsTab(Tuner& tuner) : tuner_(tuner) {}

  void fill(Form& form);

 private:
  void tune_release(Form& form);
  void tune_dice(Form& form);
  void name_hands(Form& form);

  Tuner& tuner_;
  std::string name_;
};

}  // namespace crokinole
