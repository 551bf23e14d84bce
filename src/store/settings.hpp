#pragma once

#include "src/input/input.hpp"
#include "src/render/board_marks.hpp"
#include "src/store/own_file.hpp"

namespace crokinole {

struct NamedHand {
  std::string name;
  Hand hand;

  bool operator==(const NamedHand&) const = default;
};

inline constexpr std::size_t kMostNamedHands = 100;
inline constexpr Range kPaceRange{0.5, 4};
inline constexpr Range kInterfaceScaleRange{0.8, 1.25};
inline constexpr Range kAdviceDelayRange{0, 60};

struct Settings {
  double volume = 0.8;
  bool muted = false;
  AimHelp aim_help = AimHelp::first_contact;
  bool live_odds = true;
  /// How long a person thinks before advice comes unasked; 0 for never.
  Seconds advice_delay = 0;
  bool turn_board = false;
  bool flick = false;
  bool gamepad_each = false;
  /// How briskly bots take their turns and rounds are tallied.
  double pace = 1;
  double interface_scale = 1;
  bool reduced_motion = false;
  bool full_screen = false;
  bool lesson_offered = false;
  /// The hand that people start a game with.
  Hand hand = kPersonHand;
  std::vector<NamedHand> named_hands;
  KeyBindings keys = usual_keys();

  bool operator==(const Settings&) const = default;
};

/// Missing fields keep their defaults. Throws InputError.
Settings read_settings(const Field& root);
std::string write_settings(const Settings& settings);

/// The defaults if there is no usable file.
Settings load_settings(const Path& folder, Notices& notices);

/// Stores what has changed since `before`, and keeps what another running copy has changed
/// meanwhile.
void save_settings(const Path& folder, const Settings& before, const Settings& after,
                   Notices& notices);

}  // namespace crokinole
