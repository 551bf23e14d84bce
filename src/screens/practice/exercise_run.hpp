#pragma once

#include "src/coach/coach_requests.hpp"
#include "src/coach/exercise.hpp"
#include "src/screens/game/game_view.hpp"
#include "src/screens/services.hpp"

namespace crokinole {

/// The lesson's steps that suit this player.
std::vector<Exercise> lesson_for(const Controller& who, const Settings& settings);

/// A player's way through some exercises: the table for each, its tries, its verdict and its
/// answer.
class ExerciseRun {
 public:
  /// It begins at the first that has not been counted.
  ExerciseRun(const Services& services, std::vector<Exercise> exercises);

  [[nodiscard]] const Exercise& exercise() const { return exercises_[index_]; }
  /// From 1.
  [[nodiscard]] std::size_t place() const { return index_ + 1; }
  [[nodiscard]] std::size_t size() const { return exercises_.size(); }
  [[nodiscard]] GameView& view() const { return *view_; }
  [[nodiscard]] GamePresenter& play() const { return view_->presenter(); }
  [[nodiscard]] Controller person() const { return controller_of(roster_.current(), settings_); }
  [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }
  /// The best shot, once it has been found.
  [[nodiscard]] const std::optional<Appraisal>& solution() const { return solution_; }
  /// How many were made, once any has been counted. It leaves out a shot that is still moving.
  [[nodiscard]] std::optional<std::size_t> made() const;

  [[nodiscard]] bool working() const { return solver_.busy(); }
  /// While the next layout is being looked for, nothing can be done.
  [[nodiscard]] bool between_exercises() const { return varying_.has_value(); }
  [[nodiscard]] bool has_layout() const { return varying_ != index_; }
  /// Placing and letting go are not a matter of choosing a shot.
  [[nodiscard]] bool has_answer() const {
    return !exercise().start_mark && exercise().teaches != Exercise::Teaches::releasing;
  }
  [[nodiscard]] bool showing_answer() const { return helped_ && can_show(); }
  [[nodiscard]] bool on_first_try() const { return tries_ == 1 && !helped_; }
  [[nodiscard]] bool in_a_set() const { return exercise().stake == Exercise::Stake::shot_of_set; }
  [[nodiscard]] bool at_stake() const {
    return exercise().stake != Exercise::Stake::nothing && !exercise().made;
  }

  /// Takes in a layout or an answer that has been found, and a change of the way to shoot.
  void catch_up();
  /// Call it after each update of the view. Returns whether there is a new verdict.
  bool judge();

  /// It is lined up as soon as it is known, and uses the first try.
  void want_answer() { answer_wanted_ = true; }
  void try_again();
  /// A shot of a set that was not taken is a miss. Returns what counting had to say, if no verdict
  /// has said it.
  std::string finish_exercise();
  /// There must be one.
  void begin_next();

 private:
  [[nodiscard]] bool can_show() const { return solution_ && play().aiming() != nullptr; }
  [[nodiscard]] bool shot_taken() const { return play().game().cursor != kRoot; }
  [[nodiscard]] Verdict verdict_on_shot() const;
  void look_for_layout(std::size_t index);
  void begin();
  void show_answer();
  /// Only the first call for each exercise counts.
  void count(bool made);

  Settings& settings_;
  Roster& roster_;
  Jobs& jobs_;
  SoundOutput& speaker_;
  std::vector<Exercise> exercises_;
  std::size_t index_ = 0;
  /// What counting the try had to say, until it is said.
  std::string count_words_;
  /// The exercise whose layout is being looked for.
  std::optional<std::size_t> varying_;
  std::unique_ptr<GameView> view_;
  int tries_ = 1;
  bool answer_wanted_ = false;
  bool helped_ = false;
  std::optional<Verdict> verdict_;
  std::optional<Appraisal> solution_;
  Job<DrillRequest> solver_;
};

}  // namespace crokinole
