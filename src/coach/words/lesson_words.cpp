#include "src/coach/words/lesson_words.hpp"

#include "src/platform/language.hpp"

namespace crokinole {

std::string teaching_words(Exercise::Teaches what, Gesture gesture, const Instructions& how) {
  switch (what) {
    case Exercise::Teaches::nothing: return "";
    case Exercise::Teaches::placing: return how.place;
    case Exercise::Teaches::aiming: return how.aim + " " + how.release;
    case Exercise::Teaches::weighing:
      if (gesture == Gesture::stroke) return how.weigh;
      return how.weigh + " " + tr("The white mark is the power for the hole.");
    case Exercise::Teaches::releasing: break;
  }
  const std::string ring = tr("Hold still: a ring closes on the hole. Let go just as it does.");
  if (gesture == Gesture::mouse_pull)
    return tr("Press on the hole, and pull back to the white mark.") + " " + ring;
  if (gesture == Gesture::finger_pull)
    return tr("Touch the board, and pull straight back to the white mark.") + " " + ring;
  return how.release;
}

}  // namespace crokinole
