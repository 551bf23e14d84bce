#pragma once

#include <array>
#include <string_view>

namespace crokinole {

// OLD: this whole file. See titles.hpp and ReleaseTraits.

/// In the order of Release, Steadiness and Footing.
// OLD
inline constexpr std::array<std::string_view, 3> kReleaseTitles{"Dice", "Timed", "Flick"};
// OLD
inline constexpr std::array<std::string_view, 4> kSteadinessTitles{"Gentle", "Steady", "Usual",
                                                                   "Shaky"};
// OLD
inline constexpr std::array<std::string_view, 4> kFootingTitles{"Your own skill", "A gentle sway",
                                                                "Dice", "An exact hand"};

/// The help that a result had, inside a sentence.
// OLD
inline constexpr std::array<std::string_view, 4> kFootingHelps{"your own skill", "a gentler sway",
                                                               "dice", "an exact hand"};

/// In the order of the bots' Style.
// OLD
inline constexpr std::array<std::string_view, 5> kStyleTitles{"All-round", "Goes for 20s", "Hides",
                                                              "Peels", "Ricochets"};

/// After a result that was had on another footing than the present one.
// OLD
inline constexpr std::array<std::string_view, 4> kFootingSuffixes{" by skill", ", gentle",
                                                                  " with dice", ", exact"};

// OLD
inline constexpr std::array<std::string_view, 3> kReleaseExplained{
    "Dice: the game adds a random error to the shot that you choose.",
    "Timed: hold the shot, and let go as the dot crosses the middle of the gauge.",
    "Flick: your own stroke through the disc is the shot. Keys and gamepads are timed."};
// OLD
inline constexpr std::array<std::string_view, 3> kSteadinessExplained{
    "A steadier hand rolls smaller errors, so that a child can play a parent.",
    "A gentler sway is smaller and slower, so that a child can play a parent.",
    "Steady and Gentle draw your line towards the aim that you tap on the board."};

}  // namespace crokinole
