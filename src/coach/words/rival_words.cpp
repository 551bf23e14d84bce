#include "src/coach/words/rival_words.hpp"

#include "src/platform/language.hpp"

namespace crokinole {

std::string style_words(Style style) {
  constexpr std::array<MessageId, kStyleNames.size()> kHabits{
      msgid("Plays a plain game."), msgid("Dives for 20s."), msgid("Hides its discs."),
      msgid("Clears the board."), msgid("Loves a ricochet.")};
  return tr(kHabits[index_of(style)]);
}

std::string rival_words(const Rival& rival) {
  constexpr std::array kWeaknesses{MessageId{}, msgid("Its line is loose, so it misses hits."),
                                   msgid("Its weight is poor, so it misses open 20s."),
                                   msgid("Hard shots stray, so it hits softly."),
                                   msgid("It leaves its discs in the open.")};
  const std::string habit = style_words(rival.style);
  return rival.weakness == Weakness::none ? habit
                                          : habit + " " + tr(kWeaknesses[index_of(rival.weakness)]);
}

}  // namespace crokinole
