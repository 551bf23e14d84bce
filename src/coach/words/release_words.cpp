#include "src/coach/words/release_words.hpp"

#include "game/beat.hpp"
#include "src/coach/shot_error.hpp"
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
                                   {1.6, msgid("wide left"), msgid("wide right")},
                                   {0.55, msgid("a touch left"), msgid("a touch right")}}};
constexpr ErrorGrades kWeightGrades{{{0.22, msgid("very heavy"), msgid("very light")},
                                     {0.09, msgid("too heavy"), msgid("too light")},
                                     {0.03, msgid("a touch heavy"), msgid("a touch light")}}};

void remark_on(double error, const ErrorGrades& grades, std::vector<Message>& remarks) {
  for (const auto& [least, more, less] : grades) {
    if (std::abs(error) >= least) return remarks.push_back(error > 0 ? more : less);
  }
}

MessageId timing_words(Seconds timing, const Sway& sway) {
  if (is_blind(sway, timing)) return timing < 0 ? msgid("Far too early") : msgid("Far too late");
  if (std::abs(timing) > 2 * kOnTheBeat) return timing < 0 ? msgid("Early") : msgid("Late");
  return timing < 0 ? msgid("A touch early") : msgid("A touch late");
}

bool did_its_job(const Position& before, const Ruling& ruling) {
  return ruling.valid() &&
         (ruling.twenties_for(before.side()) > 0 || ruling.takeouts_by(before.side()) > 0);
}

}  // namespace

ReleaseVerdict release_verdict(const Position& before, const Turn& turn) {
  const std::optional<Shot> meant = meant_shot(before, turn);
  if (!meant) return {};

  const ShotError error = error_of_shot(*meant, turn.executed);
  std::vector<Message> remarks;
  remark_on(error.angle, kLineGrades, remarks);
  remark_on(error.speed, kWeightGrades, remarks);
  if (turn.timing && std::abs(*turn.timing) <= kOnTheBeat) return {tr("On the beat"), true};
  if (!turn.timing && remarks.empty()) {
    if (footing_of(turn.technique, turn.hand) < Footing::dice) return {tr("Perfect"), true};
    // TRANSLATORS: The shot left just as it was aimed.
    return {tr("True")};
  }
  if (did_its_job(before, turn.ruling)) return {};
  if (!turn.timing) return {capitalised(tr("{remarks}", remarks))};
  const MessageId when = timing_words(*turn.timing, turn.technique.sway);
  // TRANSLATORS: When a shot was let go, and then how it left: "Early: wide left".
  return {remarks.empty() ? tr(when) : tr("{timing}: {remarks}", when, remarks)};
}

}  // namespace crokinole
