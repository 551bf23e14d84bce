#include <fmt/core.h>

#include "src/app/exercise.hpp"
#include "src/app/setups.hpp"
#include "src/app/table/table_cards.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/store/statistics.hpp"
#include "src/ui/layout.hpp"
#include "src/words/control_words.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(std::vector<Exercise> exercises, std::size_t first)
      : Screen("exercise", Kind::table), exercises_(std::move(exercises)), index_(first) {}

  [[nodiscard]] const Play* play() const override { return play_.get(); }
  [[nodiscard]] bool wants_menu_keys() const override { return verdict_.has_value(); }

  void frame(Context& context) override {
    if (!play_) begin(context);
    if (auto solved = solver_.take()) solution_ = solved;
    context.moving = solver_.busy();

    TableLayout layout = lay_out(context.canvas);
    play_->draw_board(context, layout.board);
    draw_goal(context);
    draw_task(context, layout.left);
    play_->run_phase(context);
    context.canvas.text(layout.hints, play_->hints, Type::small, kQuiet, Align::centre);
    if (!verdict_ && judge(context)) context.widgets.reset();
    if (verdict_) {
      draw_verdict(context, layout.right);
    } else {
      draw_aids(context, layout.right);
    }
  }

 private:
  [[nodiscard]] const Exercise& exercise() const { return exercises_[index_]; }

  void begin(const Context& context) {
    const Hand hand = exercise().hand.value_or(context.settings.hand);
    GameSetup setup = setup_from(exercise().drill.position, hand);
    setup.material = exercise().material;
    setup.format.rounds = 1;
    setup.format.tie_break = TieBreak::draw;
    for (Player player = 0; player < kMaxPlayers; ++player) {
      if (!setup.players[player].is_person())
        setup.players[player].name =
            capitalised(kColourNames[lineup_of(setup.format.mode).side[player]]);
    }
    play_ = std::make_unique<Play>(Game(setup), true);
    play_->allows_hints = false;
    if (const std::optional<MmPerSecond> speed = exercise().first_speed) {
      const Position& position = exercise().drill.position;
      play_->last_shots[position.player()] =
          shot_towards(start_at(position.seat(), 0), {0, 0}, *speed);
      play_->go_to(kRoot);
    }
    tries_ = 1;
    helped_ = false;
    verdict_.reset();
    solution_.reset();
    solver_.cancel();
    if (exercise().answer) {
      solution_ = Appraisal{.shot = exercise().answer.value_or(Shot{})};
    } else if (!exercise().start_mark) {
      solver_.start([drill = exercise().drill, hand](const std::stop_token& stop) {
        return solve_drill(drill, hand, stop);
      });
    }
  }

  void draw_goal(Context& context) const {
    for (const std::optional<Circle>& circle :
         {exercise().drill.goal.rest, exercise().start_mark}) {
      if (!circle) continue;
      const Units radius =
          play_->view.size_of(circle->radius + (exercise().start_mark ? kDiscRadius : 0));
      context.canvas.dot(play_->view.to_canvas(circle->centre), radius, kGood.faded(0.35));
      context.canvas.ring(play_->view.to_canvas(circle->centre), radius, Colour::hex(0x1d7040), 2);
    }
    if (helped_ && solution_ && play_->phase() == Phase::Kind::aiming)
      play_->marks(context).result(exercise().drill.position, solution_->shot, exercise().material);
  }

  void draw_task(Context& context, Rect column) const {
    const Drill& drill = exercise().drill;
    draw_heading(context.canvas, column, drill.name,
                 fmt::format("{} · {} of {}", drill.group, index_ + 1, exercises_.size()));
    const Instructions how = instructions_for(context.input.device, context.settings);
    const std::array<std::string, 4> taught{"", how.place, how.aim + " " + how.shoot, how.shoot};
    draw_note(context.canvas, column, "Your task", drill.task, kAccent);
    if (exercise().teaches != Exercise::Teaches::nothing)
      draw_note(context.canvas, column, "How", taught[index_of(exercise().teaches)]);
    if (exercise().scored) {
      const std::string par =
          solution_ ? fmt::format("Par is {}: with your hand the bot makes it {} of the time.",
                                  par_for(solution_->value), percent(solution_->value))
                    : "The bot is setting par…";
      draw_note(context.canvas, column, fmt::format("Try {}", tries_), par);
    }
    // The score matters only where the goal is about it.
    play_->homes.fill(column.at(-1, 0.5));
    if (drill.goal.lead || exercise().judge)
      draw_scores(context, *play_,
                  column.cut_bottom(std::min(
                      column.h, 150.0 * static_cast<double>(drill.position.lineup().sides))));
  }

  /// True when there is a new verdict.
  bool judge(Context& context) {
    const Game& game = play_->game();
    const std::optional<Circle>& mark = exercise().start_mark;
    if (mark && play_->aiming && mark->holds(play_->aiming->shot.start)) {
      play_->rest_with(play_->aiming->shot.start);
      verdict_ = Verdict{true, "Where you start decides which lanes are open to you."};
      return true;
    }
    if (play_->phase() != Phase::Kind::resting || game.cursor == kRoot) return false;

    const Turn& turn = game.tree.turn(game.cursor);
    const Drill& drill = exercise().drill;
    verdict_ = exercise().judge ? exercise().judge(turn)
                                : Verdict{!mark && goal_met(drill.goal, drill.position, turn.ruling,
                                                            trace_of(drill.position, turn)),
                                          ruling_words(drill.position, turn.ruling)};
    if (verdict_->passed && exercise().scored && !helped_) {
      update_statistics(context.folders.data, context.notices, [&](Statistics& statistics) {
        count_drill(drill.name, tries_, statistics);
      });
      verdict_->words += fmt::format(" It took you {} {}.", tries_, tries_ == 1 ? "try" : "tries");
    }
    return true;
  }

  void again(Context& context) {
    tries_ = verdict_ && verdict_->passed ? 1 : tries_ + 1;
    verdict_.reset();
    play_->go_to(kRoot);
    context.moving = true;
  }

  void show_answer() {
    helped_ = true;
    if (solution_) play_->offered = solution_->shot;
  }

  void next(Context& context) {
    if (index_ + 1 == exercises_.size()) return context.pop();
    ++index_;
    begin(context);
    context.moving = true;
  }

  void draw_verdict(Context& context, Rect column) {
    Widgets& widgets = context.widgets;
    const Verdict verdict = verdict_.value_or(Verdict{});
    draw_note(context.canvas, column, verdict.passed ? "Well done" : "Not this time", verdict.words,
              verdict.passed ? kGood : kBad);
    const bool last = index_ + 1 == exercises_.size();
    if (widgets.button(next_row(column), "Try again", verdict.passed ? Look::plain : Look::primary))
      return again(context);
    if (!verdict.passed &&
        widgets.button(next_row(column), "Show me", enabled_if(solution_.has_value()))) {
      again(context);
      return show_answer();
    }
    if (widgets.button(next_row(column), last ? "Finish" : (verdict.passed ? "Next" : "Skip"),
                       verdict.passed ? Look::primary : Look::plain))
      return next(context);
    if (context.back_button(next_row(column), "Leave")) context.pop();
  }

  void draw_aids(Context& context, Rect column) {
    const Input& input = context.input;
    const bool can_show = solution_ && play_->phase() == Phase::Kind::aiming;
    const Rect row = column.cut_bottom(40, kGap);
    const Rect upper = column.cut_bottom(40, 12);
    draw_power(context, *play_, column);
    draw_coaching(context, *play_, column);
    if (context.widgets.button(upper, "Show me", enabled_if(can_show)) ||
        (can_show && input.pressed(Action::hint)))
      show_answer();
    if (context.widgets.button(row.column(0, 2), "Skip") || input.pressed(Action::forward))
      return next(context);
    const bool leaves = input.pressed(Action::menu) ||
                        (input.pressed(Action::cancel) && input.device == Device::keyboard);
    if (context.widgets.button(row.column(1, 2), "Leave") || leaves) context.pop();
  }

  std::vector<Exercise> exercises_;
  std::size_t index_;
  std::unique_ptr<Play> play_;
  int tries_ = 1;
  bool helped_ = false;
  std::optional<Verdict> verdict_;
  std::optional<Appraisal> solution_;
  Worker<Appraisal> solver_;
};

}  // namespace

ScreenPtr exercise_screen(std::vector<Exercise> exercises, std::size_t first) {
  return std::make_unique<ExerciseScreen>(std::move(exercises), first);
}

}  // namespace crokinole
