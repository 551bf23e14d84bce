#include "src/coach/words/titles.hpp"

namespace crokinole {

MessageId title_of(Mode mode) {
  constexpr std::array kTitles{msgid("Singles"), msgid("Doubles"), msgid("Two v one"),
                               msgid("Three"), msgid("Four")};
  static_assert(kTitles.size() == kModeNames.size());
  return kTitles[index_of(mode)];
}

MessageId title_of(Scoring scoring) {
  constexpr std::array kTitles{msgid("Tournament"), msgid("Traditional"), msgid("Totals")};
  static_assert(kTitles.size() == kScoringNames.size());
  return kTitles[index_of(scoring)];
}

MessageId title_of(Seat seat) {
  constexpr std::array kTitles{msgid("South"), msgid("West"), msgid("North"), msgid("East")};
  return kTitles[index_of(seat)];
}

MessageId title_of(Paint paint) {
  constexpr std::array kTitles{msgid("Red"),   msgid("Blue"),   msgid("White"),  msgid("Black"),
                               msgid("Green"), msgid("Yellow"), msgid("Purple"), msgid("Pink")};
  static_assert(kTitles.size() == kPaintNames.size());
  return kTitles[index_of(paint)];
}

MessageId title_of(Finish finish) {
  constexpr std::array kTitles{msgid("Maple and walnut"), msgid("Cherry and ebony"),
                               msgid("Birch and green"), msgid("Ash and navy"),
                               msgid("High contrast")};
  static_assert(kTitles.size() == kFinishNames.size());
  return kTitles[index_of(finish)];
}

MessageId title_of(Steadiness steadiness) {
  constexpr std::array kTitles{msgid("Gentle"), msgid("Steady"), msgid("Usual"), msgid("Shaky"),
                               msgid("Own")};
  static_assert(kTitles.size() == kSteadinessNames.size());
  return kTitles[index_of(steadiness)];
}

MessageId title_of(Footing footing) {
  constexpr std::array kTitles{msgid("Your own skill"), msgid("A gentle beat"), msgid("No timing"),
                               msgid("No error")};
  static_assert(kTitles.size() == kFootingNames.size());
  return kTitles[index_of(footing)];
}

MessageId title_of(Style style) {
  constexpr std::array kTitles{msgid("All-round"), msgid("Goes for 20s"), msgid("Hides"),
                               msgid("Peels"), msgid("Ricochets")};
  static_assert(kTitles.size() == kStyleNames.size());
  return kTitles[index_of(style)];
}

MessageId title_of(Plan plan) {
  constexpr std::array kTitles{msgid("Give up the disc"),
                               msgid("Go for the 20"),
                               msgid("Go for the double"),
                               msgid("Hit and stick"),
                               msgid("Roll in"),
                               msgid("Roll away"),
                               msgid("Peel"),
                               msgid("Bump it"),
                               msgid("Play to the middle")};
  static_assert(kTitles.size() == kPlanNames.size());
  return kTitles[index_of(plan)];
}

MessageId help_of(Footing footing) {
  constexpr std::array kHelps{msgid("your own skill"), msgid("a gentler beat"), msgid("no timing"),
                              msgid("no error")};
  return kHelps[index_of(footing)];
}

Message with_footing(const Message& result, Footing footing) {
  switch (footing) {
    // TRANSLATORS: {result} is a label, such as "Beaten" or "Last 7, best 9".
    case Footing::skill: return msg("{result} by skill", result);
    case Footing::gentle: return msg("{result}, gentle", result);
    case Footing::dice: return msg("{result}, no timing", result);
    case Footing::exact: break;
  }
  return msg("{result}, exact", result);
}

}  // namespace crokinole
