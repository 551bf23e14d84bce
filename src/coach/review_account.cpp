#include "src/coach/review_account.hpp"

#include <fmt/format.h>

#include "src/coach/accuracy.hpp"
#include "src/coach/words/worth_words.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

Verdict verdict_on(const ShotReview& again, const ShotReview& first) {
  const bool passed = again.choice_cost() < kSlightLoss;
  if (again.margins && first.margins)
    return {passed,
            fmt::format("That choice ends the round at {} points, on average. The one in "
                        "the game gave {}, and the best {}.",
                        margin_words(again.margins->intended),
                        margin_words(first.margins->intended), margin_words(first.margins->best))};
  std::string words = fmt::format(
      "That choice wins the round {} of the time. The one in the game won {}, and the best {}.",
      chance_words(again.intended_value), chance_words(first.intended_value),
      chance_words(first.best.value));
  if (again.margins && !passed)
    words += fmt::format(" Its margin is {}, and the best one's {}.",
                         margin_words(again.margins->intended), margin_words(again.margins->best));
  return {passed, words};
}

}  // namespace

ExplainedReview explained_review(const ShotToReview& shot, const std::stop_token& stop) {
  const ShotReview review = review_shot(shot, stop);
  return {review, explain(shot.situation, review.best.shot, shot.node)};
}

std::string chance_title(const GameSetup& setup, Side side) {
  const std::string name = printable(side_name(setup, side), 16);
  return (name == "You" ? "Your" : name + "'s") + " chance of the round";
}

std::string_view grade_title(const ShotReview& review) {
  constexpr std::array<std::string_view, 4> kGrades{"A good choice", "A fine shot", "A miss",
                                                    "A mistake"};
  const Grade grade = grade_of(review);
  if (grade == Grade::ordinary && review.choice_cost() >= kSlightLoss)
    return "A better shot was on";
  return kGrades[index_of(grade)];
}

std::string review_words(const Game& game, const ShotReview& review) {
  const bool flicked = game.tree.turn(review.node).technique.release == Release::flick;
  // The best shot may be chosen for its margin, at no cost in the chance to speak of.
  const Probability best = std::max(review.best.value, review.intended_value);
  const std::string chances =
      fmt::format("{}: {} with the best shot, {} with {}, and {} as it turned out.",
                  chance_title(game.setup, game.tree.before(review.node).position.side()),
                  chance_words(best), chance_words(review.intended_value),
                  flicked ? "this flick" : "this choice", chance_words(review.result_value));
  if (!review.margins) return chances + " A tie counts half.";
  return fmt::format(
      "{} That is as good as decided, so its likely margin counts: {}, {} and {} points.", chances,
      margin_words(review.margins->best), margin_words(review.margins->intended),
      margin_words(review.margins->result));
}

std::string cost_words(const ShotReview& review) {
  if (review.margins && review.choice_cost() > review.choice_loss())
    return fmt::format("-{} points",
                       std::lrint(review.margins->best) - std::lrint(review.margins->intended));
  return fmt::format("-{}%",
                     std::lrint(100 * review.best.value) - std::lrint(100 * review.intended_value));
}

Exercise second_try(const Game& game, const ExplainedReview& explained, const Controller& person) {
  const auto& [review, best] = explained;
  const Situation situation = situation_of_turn(game, review.node);
  const Controller& shooter = game.setup.players[situation.position.player()];
  // Someone else's imported game is practice, and an old one may have this player's id in it.
  const bool own = game.setup.terms.kind != GameKind::practice && shooter.is_person() &&
                   shooter.profile != kGuest && shooter.profile == person.profile;
  const auto judge = [situation, first = review](const Turn& turn) {
    return verdict_on(review_instead(first, situation, turn.intended), first);
  };
  return {.drill = {"Try it again",
                    "Review",
                    "Find a better shot. Your choice is judged, not your luck.",
                    situation.position,
                    {}},
          .hand = situation.hand(),
          .material = situation.material,
          .judge = judge,
          .answer = review.best.shot,
          .account = Exercise::Account{best.likely.typical,
                                       fmt::format("{}. {}", best.title(), best.reason)},
          .measures = own};
}

}  // namespace crokinole
