#include "src/coach/review_account.hpp"

#include "src/coach/accuracy.hpp"
#include "src/coach/words/worth_words.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

Verdict verdict_on(const ShotReview& again, const ShotReview& first) {
  const bool passed = again.choice_cost() < kSlightLoss;
  if (again.margins && first.margins)
    return {passed, tr("That choice ends the round at {lead} points, on average. The one in "
                       "the game gave {first}, and the best {best}.",
                       margin_words(again.margins->intended), margin_words(first.margins->intended),
                       margin_words(first.margins->best))};
  std::string words =
      tr("That choice wins the round {chance} of the time. The one in the game won {first}, and "
         "the best {best}.",
         chance_words(again.intended_value), chance_words(first.intended_value),
         chance_words(first.best.value));
  if (again.margins && !passed)
    words += " " + tr("Its margin is {lead}, and the best one's {best}.",
                      margin_words(again.margins->intended), margin_words(again.margins->best));
  return {passed, words};
}

}  // namespace

ExplainedReview explained_review(const ShotToReview& shot, const std::stop_token& stop) {
  const ShotReview review = review_shot(shot, stop);
  return {review, explain(shot.situation, review.best.shot, shot.node)};
}

std::string chance_title(const GameSetup& setup, Side side) {
  if (is_you(setup, side)) return tr("Your chance of the round");
  return tr("{name}'s chance of the round", name_of(setup, side, 16));
}

std::string grade_title(const ShotReview& review) {
  constexpr std::array kGrades{msgid("A good choice"), msgid("A fine shot"), msgid("A miss"),
                               msgid("A mistake")};
  const Grade grade = grade_of(review);
  if (grade == Grade::ordinary && review.choice_cost() >= kSlightLoss)
    return tr("A better shot was on");
  return tr(kGrades[index_of(grade)]);
}

std::string review_words(const Game& game, const ShotReview& review) {
  const bool flicked = !game.tree.turn(review.node).has_intention();
  const std::string title = chance_title(game.setup, game.tree.before(review.node).position.side());
  // The best shot may be chosen for its margin, at no cost in the chance to speak of.
  const std::string best = chance_words(std::max(review.best.value, review.intended_value));
  const std::string chosen = chance_words(review.intended_value);
  const std::string result = chance_words(review.result_value);
  const std::string chances =
      flicked
          // TRANSLATORS: {title} is a label, such as "Your chance of the round".
          ? tr("{title}: {best} with the best shot, {chosen} with this flick, and {result} as it "
               "turned out.",
               title, best, chosen, result)
          : tr("{title}: {best} with the best shot, {chosen} with this choice, and {result} as it "
               "turned out.",
               title, best, chosen, result);
  if (!review.margins) return chances + " " + tr("A tie counts half.");
  return chances + " " +
         tr("That is as good as decided, so its likely margin counts: {best}, {chosen} and "
            "{result} points.",
            margin_words(review.margins->best), margin_words(review.margins->intended),
            margin_words(review.margins->result));
}

std::string cost_words(const ShotReview& review) {
  if (review.margins && review.choice_cost() > review.choice_loss())
    return tr_n("-{count} point", "-{count} points",
                std::lrint(review.margins->best) - std::lrint(review.margins->intended));
  return tr("-{percent}%",
            std::lrint(100 * review.best.value) - std::lrint(100 * review.intended_value));
}

Exercise second_try(const Game& game, const ExplainedReview& explained, const Profile& person) {
  const auto& [review, best] = explained;
  const Situation situation = situation_of_turn(game, review.node);
  const Controller& shooter = game.setup.players[situation.position.player()];
  // Someone else's imported game is practice, and an old one may have this player's id in it.
  const bool own = game.setup.terms.kind != GameKind::practice && shooter.is_person() &&
                   shooter.profile != kGuest && person.has_id(shooter.profile);
  const auto judge = [situation, first = review](const Turn& turn) {
    return verdict_on(review_instead(first, situation, turn.intended), first);
  };
  return {
      .drill = {tr("Try it again"), tr("Review"),
                tr("Find a better shot. Your choice is judged, not your luck."),
                situation.position},
      .hand = situation.hand(),
      .material = situation.material,
      .judge = judge,
      .answer = review.best.shot,
      .account = Exercise::Account{best.likely.typical, best.title() + ". " + best.reason_words()},
      .measures = own};
}

}  // namespace crokinole
