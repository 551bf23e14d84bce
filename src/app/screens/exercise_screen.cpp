#include <fmt/format.h>

#include "src/app/screens.hpp"
#include "src/app/table_view.hpp"
#include "src/room/local_link.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/store/drill_library.hpp"
#include "src/table/setups.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(const Services& services, std::vector<Exercise> exercises, std::size_t first)
      : Screen("exercise", Kind::table),
        exercises_(std::move(exercises)),
        index_(first),
        solver_(services.jobs) {
    begin(services);
  }

  [[nodiscard]] const Table* table() const override { return table_.get(); }
  [[nodiscard]] Direction direction(const Context& context) const override {
    return table_->direction(context.view, context.settings);
  }
  void set_covered(bool /*covered*/) override { table_->let_go(); }
  [[nodiscard]] bool wants_menu_keys() const override { return verdict_.has_value(); }

  bool update(Context& context) override {
    if (auto solved = solver_.take()) solution_ = solved;
    const Input& input = context.input;
    const bool cancelled = input.pressed(Action::cancel) && table_->cancel(input.device);
    const bool moving = view_.update(context, *table_, camera());
    if (!verdict_) {
      if (can_show() && input.pressed(Action::hint)) show_answer();
      if (input.pressed(Action::forward)) next(context);
      if (input.pressed(Action::menu) ||
          (input.pressed(Action::cancel) && input.device == Device::keyboard && !cancelled))
        context.pop();
      if (judge(context)) context.widgets.reset();
    }
    return moving || solver_.busy();
  }

  void draw(Context& context) override {
    const Drill& drill = exercise().drill;
    // The score matters only where the goal is about it.
    const std::size_t cards =
        drill.goal.lead || exercise().answer ? drill.position.lineup().sides : 0;
    const BoardPage page(context, {.cards = cards, .panel_share = 0.22});
    const Camera& camera = draw_board(context, page);
    paint(context, scene(context, camera));
    page.heading(drill.name,
                 fmt::format("{} · {} of {}", drill.group, index_ + 1, exercises_.size()));
    const Units cards_height = std::min(page.cards().h / 2, 150.0 * static_cast<double>(cards));
    if (cards > 0)
      view_.draw_scores(context, *table_,
                        page.wide() ? page.cards().cut_bottom(cards_height) : page.cards());

    page.footnote(table_->prompt(context.input.device, context.settings));

    const bool brief = !page.wide();
    const auto task = [&](Flow& flow) { draw_task(context, flow, brief); };
    const auto rest = [&](Flow& flow) {
      // Beside the cards there may be no room for the task.
      if (brief || cards > 0) task(flow);
      draw_progress(context, flow, brief);
    };
    page.panels(brief || cards > 0 ? Flow::Filler() : task, rest, buttons(context));
  }

 private:
  [[nodiscard]] const Exercise& exercise() const { return exercises_[index_]; }
  [[nodiscard]] bool can_show() const { return solution_ && table_->aiming() != nullptr; }

  void begin(const Services& services) {
    Controller person = services.person();
    const Hand hand = person.hand = exercise().hand.value_or(person.hand);
    const Position& position = exercise().drill.position;
    GameSetup setup = setup_from(position, person);
    setup.material = exercise().material;
    setup.format.rounds = 1;
    setup.format.tie_break = TieBreak::draw;
    for (Player player = 0; player < kMaxPlayers; ++player) {
      if (!setup.players[player].is_person())
        setup.players[player].name = capitalised(kPaintNames[position.lineup().side[player]]);
    }
    TableOptions options = measuring(services.roster);
    options.single_shot = true;
    if (const std::optional<MmPerSecond> speed = exercise().first_speed)
      options.like = shot_towards(start_at(position.seat(), 0), {0, 0}, *speed);
    table_ =
        std::make_unique<Table>(local_game(Game(setup), services.jobs), services.jobs, options);
    view_ = {};
    tries_ = 1;
    helped_ = false;
    verdict_.reset();
    solution_.reset();
    solver_.cancel();
    if (exercise().answer) {
      solution_ = Appraisal{.shot = exercise().answer.value_or(Shot{})};
    } else if (!exercise().start_mark) {
      solver_.start({exercise().drill, hand, exercise().material});
    }
  }

  [[nodiscard]] BoardScene scene(const Context& context, const Camera& camera) const {
    BoardScene scene = view_.scene(context, *table_, camera);
    Marks goal;
    for (const std::optional<Circle>& circle :
         {exercise().drill.goal.rest, exercise().start_mark}) {
      if (!circle) continue;
      const Millimetres radius = circle->radius + (exercise().start_mark ? kDiscRadius : 0);
      goal.emplace_back(mark::Spot{circle->centre, radius, kGood.faded(0.35)});
      goal.emplace_back(mark::Ring{circle->centre, radius, Colour::hex(0x1d7040), 2});
    }
    if (helped_ && solution_ && table_->aiming() != nullptr)
      mark_result(goal, exercise().drill.position, solution_->shot, exercise().material);
    scene.under_discs.insert(scene.under_discs.begin(), goal.begin(), goal.end());
    return scene;
  }

  static void say(Flow& flow, bool brief, std::string_view title, const std::string& words,
                  Colour colour = kQuiet) {
    if (!brief) return flow.note(title, words, colour);
    flow.text(fmt::format("{} · {}", title, words), Type::small, colour);
  }

  void draw_task(const Context& context, Flow& flow, bool brief) const {
    if (brief && verdict_) return;
    const Instructions how =
        instructions_for(table_->manner(context.input.device, context.settings), context.settings);
    const bool pointing =
        context.input.device == Device::mouse || context.input.device == Device::touch;
    const std::array<std::string, 5> taught{
        "", how.place, how.aim + " " + how.release, how.weigh + " " + how.release,
        (pointing ? "Press on the hole, and pull back to the white mark. " : "") + how.release};
    say(flow, brief, "Your task", exercise().drill.task, brief ? kText : kAccent);
    if (exercise().teaches != Exercise::Teaches::nothing)
      say(flow, brief, "How", taught[index_of(exercise().teaches)]);
    if (exercise().record.empty()) return;
    say(flow, brief, fmt::format("Try {}", tries_),
        solution_ ? fmt::format("Par is {}. With your hand, the bot makes it {} of the time.",
                                par_for(solution_->value), percent(solution_->value))
                  : "The bot is setting par…");
  }

  void draw_progress(Context& context, Flow& flow, bool brief) {
    if (verdict_ && brief)
      return flow.text((verdict_->passed ? "Well done. " : "Not this time. ") + verdict_->words,
                       Type::small, verdict_->passed ? kGood : kBad);
    if (verdict_)
      return flow.note(verdict_->passed ? "Well done" : "Not this time", verdict_->words,
                       verdict_->passed ? kGood : kBad);
    if (flow.room() > (brief ? 32 : 280)) view_.draw_coaching(context, *table_, flow, brief);
    view_.draw_power(context, *table_, flow, brief);
  }

  Buttons buttons(Context& context) {
    const Button leave = context.back("Leave");
    const auto on = [&] { next(context); };
    if (!verdict_)
      return {{"Show me", [&] { show_answer(); }, enabled_if(can_show())},
              {"Skip", on},
              view_button(context),
              leave};
    const bool passed = verdict_->passed;
    Buttons buttons{
        {"Try again", [&] { again(); }, passed ? Look::plain : Look::primary},
        {index_ + 1 == exercises_.size() ? (exercise().leads_to_a_game ? "Play a game" : "Finish")
                                         : (passed ? "Next" : "Skip"),
         on, passed ? Look::primary : Look::plain},
        leave};
    const auto again_with_answer = [&] {
      again();
      show_answer();
    };
    if (!passed)
      buttons.insert(buttons.begin() + 1,
                     {"Show me", again_with_answer, enabled_if(solution_.has_value())});
    return buttons;
  }

  /// True when there is a new verdict.
  bool judge(Context& context) {
    const Game& game = table_->game();
    const std::optional<Circle>& mark = exercise().start_mark;
    if (mark && table_->aiming() != nullptr && mark->holds(table_->aiming()->shot().start)) {
      table_->rest();
      verdict_ = Verdict{true, "Where you start decides which lanes are open to you."};
      return true;
    }
    if (table_->phase() != Phase::Kind::resting || game.cursor == kRoot) return false;
    const Turn& turn = game.tree.turn(game.cursor);
    const Drill& drill = exercise().drill;
    verdict_ =
        exercise().judge
            ? exercise().judge(turn)
            : Verdict{!mark && goal_met(drill.goal, drill.position, turn.ruling,
                                        trace_of(drill.position, turn)),
                      table_->announcement() ? table_->announcement().value_or(Announcement{}).words
                                             : ""};
    if (!exercise().moral.empty()) verdict_->words += " " + exercise().moral;
    if (verdict_->passed && !exercise().record.empty() && !helped_) {
      update_statistics(
          context.storage, context.notices,
          [&](Statistics& statistics) {
            count_drill(record_on(footing_in(game, drill.position.player()), exercise().record),
                        tries_, statistics);
          },
          context.roster.current().id);
      verdict_->words += fmt::format(" It took you {} {}.", tries_, tries_ == 1 ? "try" : "tries");
    }
    return true;
  }

  void again() {
    tries_ = verdict_ && verdict_->passed ? 1 : tries_ + 1;
    verdict_.reset();
    table_->go_to(kRoot);
  }

  void show_answer() {
    helped_ = true;
    if (solution_) table_->line_up(solution_->shot);
  }

  void next(Context& context) {
    if (exercise().leads_to_a_game)
      return context.open(game_screen(context, Game(ladder_setup(0, context.person()))));
    if (index_ + 1 == exercises_.size()) return context.pop();
    ++index_;
    begin(context);
  }

  std::vector<Exercise> exercises_;
  std::size_t index_;
  std::unique_ptr<Table> table_;
  TableView view_;
  int tries_ = 1;
  bool helped_ = false;
  std::optional<Verdict> verdict_;
  std::optional<Appraisal> solution_;
  Job<DrillRequest> solver_;
};

}  // namespace

ScreenPtr exercise_screen(const Services& services, std::vector<Exercise> exercises,
                          std::size_t first) {
  return std::make_unique<ExerciseScreen>(services, std::move(exercises), first);
}

}  // namespace crokinole
