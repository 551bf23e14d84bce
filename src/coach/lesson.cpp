#include <utility>

#include "ai/sampler.hpp"
#include "game/swing.hpp"
#include "rules/placement.hpp"
#include "src/coach/exercise.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/release_words.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

using Teaches = Exercise::Teaches;

Exercise step(std::string name, std::string task, std::initializer_list<Disc> discs, Feat feat,
              Teaches teaches = Teaches::nothing) {
  Exercise exercise{.drill = {std::move(name), tr("First lesson"), std::move(task),
                              opening_position(Mode::singles)},
                    .teaches = teaches};
  exercise.drill.position.discs = discs;
  exercise.drill.goal.feats.set(feat);
  return exercise;
}

Exercise release_step() {
  Exercise exercise = step(
      tr("Let go"),
      tr("Your shot is aimed at the hole. What the gauge shows as you let go is what you get."), {},
      Feat::twenty, Teaches::releasing);
  exercise.judge = [position = exercise.drill.position](const Turn& turn) {
    const Degrees sway = turn.technique.sway.as_hand().angle_at(turn.intended.speed());
    // A little outside the green is let off.
    const bool clean =
        sway * glm::length(miss_of(position, turn).value_or(Miss(0, 0))) < 1.5 * kCleanAngle;
    std::string words = tr("Your release: {remarks}.", release_verdict(position, turn).remarks) +
                        " " +
                        (clean ? tr("Sideways is the line, and up and down is the weight.")
                               : tr("Watch a swing or two, and catch its rhythm."));
    const double power =
        turn.intended.speed() / twenty_weight(kOuterLine, material_of(kUsualBoard));
    if (power < 0.85) words += " " + tr("Your power was short of the white mark.");
    if (power > 1.2) words += " " + tr("Your power was past the white mark.");
    return Verdict{clean, words};
  };
  return exercise;
}

}  // namespace

std::vector<Exercise> lesson(Release release) {
  Exercise place = step(
      tr("Place"), tr("You shoot from anywhere on your red arc. Move your disc into the ring."), {},
      Feat::valid, Teaches::placing);
  place.start_mark = Circle{start_at(Seat::south, to_radians(24)), 16};
  Exercise middle =
      step(tr("Play to the middle"),
           tr("With nothing to hit, your disc must end in the 15 or on its line, or it "
              "comes off. The hole is 20: go for it, with the power at the mark."),
           {}, Feat::valid, Teaches::weighing);
  middle.first_speed = 400;
  Exercise hammer =
      step(tr("The hammer"),
           tr("The round's last shot is the hammer, and you have it. Blue leads 15 to "
              "10: knock it out, or outscore it."),
           {{{22, 55}, 1}, {{-150, 40}, 0}}, Feat::valid);
  hammer.drill.position.left = {1, 0};
  hammer.drill.goal.lead = true;
  hammer.moral =
      tr("A round is worth 2 to its winner, however large the lead, and 1 each in a tie. A game is "
         "four rounds, and the hammer changes hands after each.");

  std::vector<Exercise> steps{
      place, middle,
      step(tr("You must hit"),
           tr("With a blue disc on the board, a shot that hits none is a foul, even a 20. Aim at "
              "it, and hit it."),
           {{{-85, -165}, 1}}, Feat::valid, Teaches::aiming),
      step(tr("Take it out"),
           tr("A disc in the ditch scores nothing. Hit this one hard enough to knock it off."),
           {{{135, -75}, 1}}, Feat::takeout, Teaches::weighing),
      hammer};
  if (traits_of(release).sways) steps.insert(steps.begin() + 1, release_step());
  steps.back().leads_to_a_game = true;
  return steps;
}

}  // namespace crokinole
