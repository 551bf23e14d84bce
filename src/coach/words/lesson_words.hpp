#pragma once

#include "src/coach/exercise.hpp"
#include "src/coach/help_pages.hpp"

namespace crokinole {

/// What works the shot in a step: the pointer by a pull or a stroke, or else keys or a gamepad.
enum class Gesture : std::uint8_t { mouse_pull, finger_pull, stroke, buttons };

/// How to do what a step of the lesson teaches.
std::string teaching_words(Exercise::Teaches what, Gesture gesture, const Instructions& how);

}  // namespace crokinole
