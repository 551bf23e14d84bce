#include "src/coach/words/release_words.hpp"

#include "game/swing.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/platform/language.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The least error that is called so, to each side.
struct ErrorGrade {
  double least;
  MessageId more;
  MessageId less;
};
/// The worst first.
using ErrorGrades = std::array<ErrorGrade, 3>;
// TRANSLATORS: These say how a shot left the hand. One for its line and one for its weight may be
// listed together, and the first letter is made a capital where they stand alone.
constexpr ErrorGrades kLineGrades{{{4, msgid("far left"), msgid("far right")},
                                   {kCleanAngle, msgid("wide left"), msgid("wide right")},
                                   {0.55, msgid("a touch left"), msgid("a touch right")}}};
constexpr ErrorGrades kWeightGrades{{{0.22, msgid("very heavy"), msgid("very light")},
                                     {0.09, msgid("too heavy"), msgid("too light")},
                                     {0.03, msgid("a touch heavy"), msgid("a touch light")}}};

void remark_on(double error, const ErrorGrades& grades, std::vector<Message>& remarks) {
  for (const auto& [least, more, less] : grades) {
    if (std::abs(error) >= least) return remarks.push_back(error > 0 ? more : less);
  }
}

ReleaseVerdict verdict_of(const std::vector<Message>& remarks, bool perfect = false) {
  return {capitalised(tr("{remarks}", remarks)), perfect, remarks};
}

}  // namespace

ReleaseVerdict release_verdict(const Position& before, const Turn& turn) {
  const std::optional<Shot> meant = meant_shot(before, turn);
  if (!meant) return verdict_of({msg("flicked at {speed:.2f} m/s", turn.executed.speed() / 1000)});

  const ShotError error = error_of_shot(*meant, turn.executed);
  std::vector<Message> remarks;
  remark_on(error.angle, kLineGrades, remarks);
  remark_on(error.speed, kWeightGrades, remarks);
  if (!remarks.empty()) return verdict_of(remarks);
  if (footing_of(turn.technique, turn.hand) < Footing::dice)
    return verdict_of({msg("perfect")}, true);
  // TRANSLATORS: The shot left just as it was aimed.
  return verdict_of({msg("true")});
}

}  // namespace crokinole
