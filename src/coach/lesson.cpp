#include <utility>

#include "rules/placement.hpp"
#include "src/coach/exercise.hpp"

namespace crokinole {

namespace {

using Teaches = Exercise::Teaches;

Exercise step(std::string name, std::string task, std::initializer_list<Disc> discs, Feat feat,
              Teaches teaches) {
  // Steadier than a real hand, so that a good try is rewarded.
  constexpr Hand kLearnersHand{.angle = 0.4, .speed = 0.02};
  Exercise exercise{.drill = {std::move(name),
                              "First lesson",
                              std::move(task),
                              opening_position(Mode::singles),
                              {}},
                    .hand = kLearnersHand,
                    .teaches = teaches};
  exercise.drill.position.discs = discs;
  exercise.drill.goal.feats.set(feat);
  return exercise;
}

}  // namespace

std::vector<Exercise> lesson() {
  std::vector<Exercise> steps{
      step("Place", "You shoot from anywhere on your red arc. Move your disc into the ring.", {},
           Feat::valid, Teaches::placing),
      step("Aim", "Hit the blue disc.", {{{-85, -165}, 1}}, Feat::valid, Teaches::aiming),
      step("Weight",
           "Sink a 20. Aim at the hole, with the power at the \"open 20\" mark: too hard, and it "
           "skips over.",
           {}, Feat::twenty, Teaches::shooting),
      step("You must hit",
           "With a blue disc on the board, a shot that hits none is a foul, even a 20. Hit it hard "
           "enough to knock it off.",
           {{{135, -75}, 1}}, Feat::takeout, Teaches::nothing),
      step("Scoring",
           "The round's last shot. The rings score 15, 10 and 5, and blue leads 15 to 10. Knock "
           "blue out, or add points of your own, to win.",
           {{{22, 55}, 1}, {{-150, 40}, 0}}, Feat::valid, Teaches::nothing),
  };
  steps.front().start_mark = Circle{start_at(Seat::south, to_radians(24)), 16};
  steps[2].first_speed = 500;
  steps.back().drill.position.left = {1, 0};
  steps.back().drill.goal.lead = true;
  return steps;
}

}  // namespace crokinole
