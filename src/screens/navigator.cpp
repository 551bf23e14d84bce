#include "src/screens/navigator.hpp"

#include "src/screens/screens.hpp"
#include "text/letter_case.hpp"

namespace crokinole {

std::string as_sentence(const std::string& words) {
  return capitalised(words) + ".";
}

Callback Navigator::closing(Callback action) {
  return [this, action = std::move(action)] {
    pop();
    if (action) action();
  };
}

void Navigator::ask(Question question) {
  push(question_screen, std::move(question));
}

void Navigator::or_tell_why(const Callback& action) {
  try {
    action();
  } catch (const InputError& error) {
    tell(tr(error.message()));
  }
}

Navigator::Moves Navigator::take_moves() {
  return std::exchange(moves_, {});
}

}  // namespace crokinole
