#pragma once

#include <functional>

#include <memory>
#include "game/drill.hpp"
#include "physics/boards.hpp"
#include "src/coach/drill_variation.hpp"

namespace crokinole {

struct Puzzle;

struct Verdict {
  bool passed = false;
  std::string words;
};

/// One shot to get right: a drill, a step of the lesson, or a second try from a review.
struct Exercise {
  /// With its words in the player's language.
  Drill drill;
  /// What the coach judges by, in place of the player's present hand. With dice, it is rolled.
  std::optional<Hand> hand;
  Material material = material_of(kUsualBoard);
  /// Passed, with no shot, by moving the disc in here.
  std::optional<Circle> start_mark;
  /// In place of the open-20 weight, where finding that is the task.
  std::optional<MmPerSecond> first_speed;
  /// Adds how to work the controls in use to the task.
  enum class Teaches : std::uint8_t {
    nothing,
    placing,
    aiming,
    weighing,
    releasing
  } teaches = Teaches::nothing;
  /// In place of the drill's goal and the bot's answer to it.
  std::function<Verdict(const Turn&)> judge;
  std::optional<Shot> answer;
  /// What has already been shown and said of the answer, so that it is shown and said the same.
  struct Account {
    Shot picture;
    std::string words;
  };
  std::optional<Account> account;
  /// Whether its shots count towards the player's measured hand.
  bool measures = true;
  /// Said after the shot, however it went.
  std::string moral;
  /// It ends the lesson, and a first real game is offered after it.
  bool leads_to_a_game = false;
  /// Not where they would give the answer away.
  bool shows_odds = true;
  /// It is played in another layout.
  std::optional<Variation> variation;
  /// What it was made from, for sharing.
  std::shared_ptr<const Puzzle> puzzle;
  /// What hangs on the first try. Seeing the answer uses that try, and so does skipping a shot of a
  /// set.
  enum class Stake : std::uint8_t { nothing, first_try, shot_of_set } stake = Stake::nothing;
  /// Is told once how the first try went, as soon as it is used. Its words are said after the
  /// verdict.
  std::function<std::string(bool passed)> count;
  /// What `count` has been told. A run goes on from the first that has none.
  std::optional<bool> made;
};

std::vector<Exercise> lesson(Release release);

}  // namespace crokinole
