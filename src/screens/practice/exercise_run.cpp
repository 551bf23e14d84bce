#include "src/screens/practice/exercise_run.hpp"

#include "src/coach/drill_judge.hpp"
#include "src/coach/words/titles.hpp"
#include "src/play/hand_measuring.hpp"
#include "src/room/local_game.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

std::vector<Exercise> lesson_for(const Controller& who, const Settings& settings) {
  std::vector<Exercise> steps = lesson(who.technique.release);
  // Aiming by steps chooses among lanes, so it has no placing to learn.
  if (settings.aims_by_steps())
    std::erase_if(steps,
                  [](const Exercise& step) { return step.teaches == Exercise::Teaches::placing; });
  return steps;
}

ExerciseRun::ExerciseRun(const Services& services, std::vector<Exercise> exercises)
    : settings_(services.settings),
      roster_(services.roster),
      jobs_(services.jobs),
      speaker_(services.speaker),
      exercises_(std::move(exercises)),
      solver_(services.jobs) {
  while (exercise().made) ++index_;
  begin();
  if (exercise().variation) look_for_layout(index_);
}

std::optional<std::size_t> ExerciseRun::made() const {
  const std::span seen = std::span(exercises_).first(index_ + (verdict_ || tries_ > 1 ? 1 : 0));
  if (std::ranges::none_of(seen, [](const Exercise& each) { return each.made.has_value(); }))
    return std::nullopt;
  return static_cast<std::size_t>(std::ranges::count(seen, true, &Exercise::made));
}

void ExerciseRun::catch_up() {
  if (const auto solved = solver_.take()) {
    if (varying_) {
      index_ = *std::exchange(varying_, std::nullopt);
      exercises_[index_].drill = solved->drill;
      begin();
      solver_.cancel();
    }
    solution_ = solved->answer;
  }
  if (!varying_ && exercise().teaches == Exercise::Teaches::releasing &&
      person().technique != play().game().setup.players[0].technique) {
    exercises_ = lesson_for(person(), settings_);
    begin();
  }
}

bool ExerciseRun::judge() {
  // Before it has been shown, so that leaving cannot take it back.
  if (shot_taken() && exercise().count && !exercise().made) count(verdict_on_shot().passed);
  if (verdict_) return false;
  if (can_show() && std::exchange(answer_wanted_, false)) show_answer();

  const std::optional<Circle>& mark = exercise().start_mark;
  if (mark && play().aiming() != nullptr && mark->holds(play().aiming()->shot().start)) {
    play().rest();
    verdict_ = Verdict{true, tr("Where you start decides which lanes are open to you.")};
    return true;
  }
  if (play().phase() != Phase::Kind::resting || !shot_taken()) return false;
  verdict_ = verdict_on_shot();
  if (exercise().leads_to_a_game) settings_.lesson_offered = true;
  for (const std::string& more : {exercise().moral, std::exchange(count_words_, {})}) {
    if (!more.empty()) verdict_->words += " " + more;
  }
  return true;
}

void ExerciseRun::try_again() {
  ++tries_;
  verdict_.reset();
  play().go_to(kRoot);
}

std::string ExerciseRun::finish_exercise() {
  if (in_a_set()) count(false);
  if (exercise().leads_to_a_game) settings_.lesson_offered = true;
  return std::exchange(count_words_, {});
}

void ExerciseRun::begin_next() {
  if (exercises_[index_ + 1].variation) return look_for_layout(index_ + 1);
  ++index_;
  begin();
}

Verdict ExerciseRun::verdict_on_shot() const {
  const Turn& turn = play().game().tree.turn(play().game().cursor);
  if (exercise().judge) return exercise().judge(turn);
  const Drill& drill = exercise().drill;
  return {goal_met(drill.goal, drill.position, turn.ruling, trace_of(drill.position, turn)),
          play().playback().announcement().value_or(Announcement{}).words};
}

void ExerciseRun::look_for_layout(std::size_t index) {
  const Exercise& coming = exercises_[index];
  varying_ = index;
  solver_.start({coming.drill, person().hand, coming.material, coming.variation});
}

void ExerciseRun::begin() {
  Controller who = person();
  const Hand hand = who.hand = exercise().hand.value_or(who.hand);
  const Position& position = exercise().drill.position;
  GameSetup setup = setup_from(position, who);
  setup.material = exercise().material;
  keep_to_one_round(setup.format);
  for (Player player = 0; player < kMaxPlayers; ++player) {
    if (!setup.players[player].is_person())
      setup.players[player].name =
          PlayerName::label(title_of(static_cast<Paint>(position.lineup().side[player])));
  }
  PresenterOptions options{.single_shot = true, .places_only = exercise().start_mark.has_value()};
  if (const std::optional<MmPerSecond> speed = exercise().first_speed)
    options.like = shot_towards(start_at(position.seat(), 0), {0, 0}, *speed);
  view_ = std::make_unique<GameView>(local_game(Game(setup), jobs_), options, jobs_, settings_,
                                     speaker_);
  if (exercise().measures) (exercise().hand ? note_misses : measure_hands)(play().link(), roster_);

  tries_ = 1;
  helped_ = answer_wanted_ = false;
  verdict_.reset();
  solution_.reset();
  solver_.cancel();
  if (exercise().answer) {
    solution_ = Appraisal{.shot = exercise().answer.value_or(Shot{})};
  } else if (has_answer()) {
    solver_.start({exercise().drill, hand, exercise().material});
  }
}

void ExerciseRun::show_answer() {
  helped_ = true;
  count(false);
  if (solution_) play().controls().line_up(solution_->shot);
}

void ExerciseRun::count(bool made) {
  if (!exercise().count || exercise().made) return;
  exercises_[index_].made = made;
  count_words_ = exercise().count(made);
}

}  // namespace crokinole
