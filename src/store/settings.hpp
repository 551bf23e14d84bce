#pragma once

#include <vector>

#include "game/technique.hpp"
#include "physics/board_match.hpp"
#include "src/store/keys.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

enum class AimHelp : std::uint8_t { none, first_contact, whole_result };
inline constexpr std::array<std::string_view, 3> kAimHelpNames{"none", "first-contact",
                                                               "whole-result"};

struct NamedHand {
  std::string name;
  Hand hand;

  bool operator==(const NamedHand&) const = default;
};

inline constexpr std::size_t kMostNamedHands = 100;
inline constexpr std::size_t kLongestAddress = 300;
inline constexpr Range kPaceRange{0.5, 4};
inline constexpr Range kInterfaceScaleRange{0.8, 2};
inline constexpr Range kAdviceDelayRange{0, 60};
inline constexpr Range kScanTimeRange{0, 10};
inline constexpr Range kBeatLagRange{-0.1, 0.3};

struct Settings {
  /// A language's code, or empty for the system's.
  std::string language;
  double volume = 0.8;
  bool muted = false;
  AimHelp aim_help = AimHelp::first_contact;
  /// Also the speed of the shot, in figures.
  bool live_odds = false;
  /// How long a person thinks before advice comes unasked; 0 for never.
  Seconds advice_delay = 0;
  /// Nothing for the one that suits the window.
  std::optional<View> view;
  Finish finish = Finish::maple;
  bool instant_replays = true;
  /// From above. From the seat, the camera always goes to the person who shoots.
  bool turn_board = false;
  /// For everyone whose profile does not say.
  Release release = Release::timed;
  /// How late this device shows and sounds the beat. It is taken off every timing.
  Seconds beat_lag = 0;
  bool gamepad_each = false;
  /// How briskly bots take their turns and rounds are tallied.
  double pace = 1;
  double interface_scale = 1;
  bool reduced_motion = false;
  /// The page mirrors each screen for one.
  bool screen_reader = false;
  /// For play with one switch: how long the focus rests on each control. 0 for none.
  Seconds scan_time = 0;
  bool full_screen = false;
  bool lesson_offered = false;
  /// The hand that people roll dice with.
  Hand hand = kPersonHand;
  std::vector<NamedHand> named_hands;
  /// What the player measured on their own board.
  std::optional<BoardMeasures> my_board;
  /// How often they sink an open 20 on a real board, for the free table. 0 if they have not said.
  Probability my_twenty_rate = 0;
  /// Where new rooms are made, and where a desktop's links lead. Empty for this computer, or for
  /// the server that sent the page.
  std::string server;
  /// Where the links to this computer's own rooms lead, for someone with a tunnel. Usually empty.
  std::string public_address;
  KeyBindings keys = usual_keys();

  /// A shot is chosen with a few buttons, and held and let go by two presses.
  [[nodiscard]] bool aims_by_steps() const { return screen_reader || scan_time > 0; }
  bool operator==(const Settings&) const = default;
};

}  // namespace crokinole
