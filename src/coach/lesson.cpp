#include <utility>

#include "ai/sampler.hpp"
#include "game/beat.hpp"
#include "rules/placement.hpp"
#include "src/coach/exercise.hpp"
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

Verdict judge_flick(const Turn& turn) {
  if (turn.ruling.twenties_for(0) > 0) return {true, tr("In for 20.")};
  if (turn.ruling.valid()) return {true, tr("Not a 20, but it reached the middle.")};
  const std::string release = release_verdict(opening_position(Mode::singles), turn).words;
  if (release.empty()) return {false, tr("It missed the middle. Flick towards the hole.")};
  // TRANSLATORS: The field says how a flick left: "Wide left, too heavy".
  return {false, tr("{release}. It missed the middle.", release)};
}

/// It names one fault, the one to mend first.
Verdict judge_timing(const Turn& turn) {
  /// A first try is let off this much.
  constexpr Seconds kGoodTiming = 0.06;
  const Seconds timing = turn.timing.value_or(0);
  const double power =
      turn.intended.speed() / twenty_weight(glm::length(turn.intended.start), turn.material);
  if (turn.ruling.twenties_for(0) > 0)
    return {true,
            std::abs(timing) <= kOnTheBeat ? tr("On the beat, and in for 20.") : tr("In for 20.")};
  if (power < 0.85)
    return {false, tr("Your power was short of the white mark. Set it there first.")};
  if (power > 1.2) return {false, tr("Your power was past the white mark. Set it there first.")};
  if (is_blind(turn.technique.sway, timing))
    return {false, tr("So far off the beat, a shot can go anywhere. Keep holding: the ring closes "
                      "again and again.")};
  if (timing < -kGoodTiming)
    return {false, tr("You let go early, so it went left and light. Listen for the third tick.")};
  if (timing > kGoodTiming)
    return {false, tr("You let go late, so it went right and heavy. Listen for the third tick.")};
  if (!turn.ruling.valid()) {
    const bool aimed =
        std::abs(cross(turn.intended.start, turn.intended.heading())) < kDiscRadius / 2;
    return {false,
            aimed ? tr("Close. Put the power right on the white mark, and try again.")
                  : tr("Your timing was good, but the disc missed the middle. Aim at the hole.")};
  }
  return {true,
          tr("Good timing. An early shot goes left and light, and a late one right and heavy.")};
}

Exercise release_step() {
  Exercise exercise =
      step(tr("Make the shot"), tr("Go for the hole. You alone decide whether it goes in."), {},
           Feat::valid, Teaches::releasing);
  exercise.judge = [](const Turn& turn) {
    return turn.technique.traits().stroked ? judge_flick(turn) : judge_timing(turn);
  };
  return exercise;
}

}  // namespace

std::vector<Exercise> lesson(Release release) {
  Exercise place = step(tr("Place"),
                        tr("You shoot from anywhere on the red part of the line. Move your disc "
                           "into the green circle."),
                        {}, Feat::valid, Teaches::placing);
  place.start_mark = Circle{start_at(Seat::south, to_radians(24)), 16};
  place.shows_odds = false;
  Exercise middle =
      step(tr("Play to the middle"),
           tr("With nothing to hit, your disc must end in the 15 or on its line, or it "
              "comes off. The hole is 20: go for it."),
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
  if (traits_of(release).own_error) steps.insert(steps.begin() + 1, release_step());
  steps.back().leads_to_a_game = true;
  return steps;
}

}  // namespace crokinole
