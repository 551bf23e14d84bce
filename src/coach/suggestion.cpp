#include "src/coach/suggestion.hpp"

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

// Where another disc does the hitting, the shooter never gets to the target's place, so it "stops".

std::string usual_result_words(const Likely& likely) {
  const std::string chance = percent(likely.chance);
  switch (likely.result) {
    // TRANSLATORS: In the coach's advice, "it" is the shot, or the disc that is shot.
    case Plan::give_up: return tr("Most often it is a foul ({chance}).", chance);
    case Plan::twenty: return tr("Most often it makes a 20 ({chance}).", chance);
    case Plan::double_takeout: return tr("Most often it takes out two ({chance}).", chance);
    case Plan::stick:
      return likely.through_own
                 ? tr("Most often it takes a disc out and stops near its place ({chance}).", chance)
                 : tr("Most often it takes a disc out and stays put ({chance}).", chance);
    case Plan::roll_in:
      return likely.through_own
                 ? tr("Most often it takes a disc out and stops nearer the hole ({chance}).",
                      chance)
                 : tr("Most often it takes a disc out and rolls nearer the hole ({chance}).",
                      chance);
    case Plan::roll_away:
      return likely.through_own
                 ? tr("Most often it takes a disc out and stops further out ({chance}).", chance)
                 : tr("Most often it takes a disc out and rolls away from the hole ({chance}).",
                      chance);
    case Plan::peel:
      return tr("Most often it takes a disc out and goes off too ({chance}).", chance);
    case Plan::bump:
      return tr("Most often it moves the target but leaves it on ({chance}).", chance);
    case Plan::middle: break;
  }
  return tr("Most often it is valid but stays out of the hole ({chance}).", chance);
}

/// For a takeout that goes several ways, of which none is usual.
std::string divided_result_words(const Likely& likely, const std::string& takeout) {
  const std::string chance = percent(likely.chance);
  switch (likely.result) {
    case Plan::twenty:
      return tr("It takes a disc out {takeout} of the time, and typically makes a 20 ({chance}).",
                takeout, chance);
    case Plan::double_takeout:
      return tr(
          "It takes a disc out {takeout} of the time, and typically takes out two ({chance}).",
          takeout, chance);
    case Plan::stick:
      return likely.through_own ? tr("It takes a disc out {takeout} of the time, and typically "
                                     "stops near its place ({chance}).",
                                     takeout, chance)
                                : tr("It takes a disc out {takeout} of the time, and typically "
                                     "stays put ({chance}).",
                                     takeout, chance);
    case Plan::roll_in:
      return likely.through_own ? tr("It takes a disc out {takeout} of the time, and typically "
                                     "stops nearer the hole ({chance}).",
                                     takeout, chance)
                                : tr("It takes a disc out {takeout} of the time, and typically "
                                     "rolls nearer the hole ({chance}).",
                                     takeout, chance);
    case Plan::roll_away:
      return likely.through_own ? tr("It takes a disc out {takeout} of the time, and typically "
                                     "stops further out ({chance}).",
                                     takeout, chance)
                                : tr("It takes a disc out {takeout} of the time, and typically "
                                     "rolls away from the hole ({chance}).",
                                     takeout, chance);
    case Plan::peel:
      return tr("It takes a disc out {takeout} of the time, and typically goes off too ({chance}).",
                takeout, chance);
    default: return usual_result_words(likely);
  }
}

bool goes_through_own(const Suggestion& hint) {
  return hint.likely.through_own && hint.plan != Plan::give_up;
}

}  // namespace

std::string Suggestion::title() const {
  return goes_through_own(*this) ? tr("Through your own disc") : tr(title_of(plan));
}

std::string Suggestion::title_for_others() const {
  return goes_through_own(*this) ? tr("Through their own disc") : tr(title_of(plan));
}

std::string Suggestion::reason_words() const {
  constexpr Probability kWorthSaying = 0.03;
  const auto chance = [&](Plan result) { return chances.results[index_of(result)]; };
  if (plan == Plan::give_up)
    return tr("It is a foul ({chance}) on purpose, for when a hit could do more harm than good.",
              percent(chance(Plan::give_up)));

  const Probability takeout = appraisal.odds.value_or(Odds{}).takeout;
  std::string said = likely.chance < 0.5 && takeout > likely.chance + 0.02
                         ? divided_result_words(likely, percent(takeout))
                         : usual_result_words(likely);
  const bool twenty = likely.result != Plan::twenty && chance(Plan::twenty) >= kWorthSaying;
  if (twenty) said += " " + tr("The 20 comes {chance} of the time.", percent(chance(Plan::twenty)));
  if (likely.result != Plan::double_takeout && (!twenty || plan == Plan::double_takeout) &&
      chance(Plan::double_takeout) >= kWorthSaying)
    said +=
        " " + tr("The double comes {chance} of the time.", percent(chance(Plan::double_takeout)));
  const Probability works = is_takeout(plan) ? takeout : chance(plan);
  if (likely.result == Plan::give_up && plan > Plan::double_takeout && works >= kWorthSaying)
    said += " " + tr("It works {chance} of the time.", percent(works));
  if (chances.hides > 0.3 && !twenty)
    said += " " + tr("It hides {chance} of the time.", percent(chances.hides));
  return said;
}

std::string Suggestion::sequel_words() const {
  const Probability tie = appraisal.forecast.tie;
  const std::string twenty = percent(next.reply.twenty);
  switch (next.kind) {
    case Sequel::Kind::round_ends:
      return tie > 0.05 ? tr("In all it wins the round {win} of the time, and ties it {tie}.",
                             percent(next.win), percent(tie))
                        : tr("In all it wins the round {win} of the time.", percent(next.win));
    case Sequel::Kind::no_reply: return tr("There is no reply.");
    case Sequel::Kind::open_twenty: return tr("The reply is an open 20 ({chance}).", twenty);
    case Sequel::Kind::hit: break;
  }
  if (next.reply.foul > 0.15)
    return tr("The reply is a foul {chance} of the time.", percent(next.reply.foul));
  if (next.reply.twenty < 0.005) return tr("The reply has no real chance of a 20.");
  return next.reply.twenty < 0.2 ? tr("The reply's chance of a 20 is only {chance}.", twenty)
                                 : tr("The reply's chance of a 20 is {chance}.", twenty);
}

}  // namespace crokinole
