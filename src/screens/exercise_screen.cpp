#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/game_view.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/shot_cards.hpp"

namespace crokinole {

namespace {

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(const Services& services, std::vector<Exercise> exercises)
      : Screen("exercise", Kind::table), exercises_(std::move(exercises)), solver_(services.jobs) {
    while (exercise().made) ++index_;
    begin(services);
    if (exercise().variation) look_for_layout(services, index_);
  }

  [[nodiscard]] const GamePresenter* presenter() const override { return presenter_.get(); }
  [[nodiscard]] CameraWish camera_wish(const Context& context) const override {
    return presenter_->camera_wish(context.view, context.settings);
  }
  void set_covered(bool /*covered*/) override { presenter_->let_go(); }
  [[nodiscard]] bool wants_menu_keys() const override { return verdict_.has_value(); }

  bool update(Context& context) override {
    if (const auto solved = solver_.take()) {
      if (varying_) {
        index_ = *std::exchange(varying_, std::nullopt);
        exercises_[index_].drill = solved->drill;
        begin(context);
        solver_.cancel();
      }
      solution_ = solved->answer;
    }
    if (varying_) return true;
    const Input& input = context.input;
    const bool cancelled = input.pressed(Action::cancel) && presenter_->cancel(input.device);
    const bool moving = view_.update(context, *presenter_, camera(), exercise().shows_odds);
    // Before it has been shown, so that leaving cannot take it back.
    if (shot_taken() && exercise().count && !exercise().made) count(verdict_on_shot().passed);
    if (std::exchange(skip_agreed_, false)) {
      next(context);
    } else if (!verdict_) {
      if (input.pressed(Action::hint)) ask_for_answer(context);
      if (can_show() && std::exchange(answer_wanted_, false)) show_answer();
      if (input.pressed(Action::forward)) skip(context);
      if (input.pressed(Action::menu) ||
          (input.pressed(Action::cancel) && input.device == Device::keyboard && !cancelled))
        context.pop();
      if (judge()) context.widgets.reset();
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
    if (varying_ != index_) paint(context, scene(context, camera));
    page.heading(drill.name, fmt::format("{} · {} of {}{}", drill.group, index_ + 1,
                                         exercises_.size(), tally()));
    const Units cards_height = std::min(page.cards().h / 2, 150.0 * static_cast<double>(cards));
    if (cards > 0)
      view_.draw_scores(context, *presenter_,
                        page.wide() ? page.cards().cut_bottom(cards_height) : page.cards());

    page.footnote(presenter_->prompt(context.input.device, context.settings));

    const bool brief = !page.wide();
    const auto task = [&](Flow& flow) { draw_task(context, flow, brief); };
    const auto rest = [&](Flow& flow) {
      // Beside the cards there may be no room for the task.
      if (brief || cards > 0) task(flow);
      draw_progress(context, flow, brief);
    };
    page.panels(brief || cards > 0 ? Flow::Filler() : task, rest, buttons(context));
    GameView::draw_finger(context, *presenter_);
  }

 private:
  [[nodiscard]] const Exercise& exercise() const { return exercises_[index_]; }
  /// Placing and letting go are not a matter of choosing a shot.
  [[nodiscard]] bool has_answer() const {
    return !exercise().start_mark && exercise().teaches != Exercise::Teaches::releasing;
  }
  [[nodiscard]] bool showing() const { return helped_ && can_show(); }
  [[nodiscard]] bool can_show() const { return solution_ && presenter_->aiming() != nullptr; }

  [[nodiscard]] bool in_a_set() const { return exercise().stake == Exercise::Stake::shot_of_set; }
  [[nodiscard]] bool at_stake() const {
    return exercise().stake != Exercise::Stake::nothing && !exercise().made;
  }
  [[nodiscard]] bool shot_taken() const { return presenter_->game().cursor != kRoot; }

  /// It does not give away a shot that is still moving.
  [[nodiscard]] std::string tally() const {
    const std::span seen = std::span(exercises_).first(index_ + (verdict_ || tries_ > 1 ? 1 : 0));
    const auto made = std::ranges::count(seen, true, &Exercise::made);
    const bool any = made > 0 || std::ranges::count(seen, false, &Exercise::made) > 0;
    return any && exercises_.size() > 1 ? fmt::format(" · {} made", made) : "";
  }

  void look_for_layout(const Services& services, std::size_t index) {
    const Exercise& coming = exercises_[index];
    varying_ = index;
    solver_.start({coming.drill, services.person().hand, coming.material, coming.variation});
  }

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
    PresenterOptions options = measuring(services.roster);
    if (!exercise().measures) options.measure = {};
    if (options.measure && exercise().hand)
      options.measure = [measure = options.measure, hand](const Game& game) {
        measure(game);
        return hand;
      };
    options.single_shot = true;
    if (const std::optional<MmPerSecond> speed = exercise().first_speed)
      options.like = shot_towards(start_at(position.seat(), 0), {0, 0}, *speed);
    presenter_ = std::make_unique<GamePresenter>(local_game(Game(setup), services.jobs),
                                                 services.jobs, options);
    view_ = {};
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

  [[nodiscard]] BoardScene scene(const Context& context, const Camera& camera) const {
    BoardScene scene = view_.scene(context, *presenter_, camera);
    Marks goal;
    for (const std::optional<Circle>& circle :
         {exercise().drill.goal.rest, exercise().start_mark}) {
      if (!circle) continue;
      const Millimetres radius = circle->radius + (exercise().start_mark ? kDiscRadius : 0);
      goal.emplace_back(mark::Spot{circle->centre, radius, kGood.faded(0.35)});
      goal.emplace_back(mark::Ring{circle->centre, radius, Colour::hex(0x1d7040), 2});
    }
    if (showing())
      mark_result(goal, exercise().drill.position,
                  exercise().account ? exercise().account->picture : solution_->shot,
                  exercise().material);
    scene.under_discs.insert(scene.under_discs.begin(), goal.begin(), goal.end());
    return scene;
  }

  static void say(Flow& flow, bool brief, std::string_view title, const std::string& words,
                  Colour colour = kQuiet) {
    if (!brief) return flow.note(title, words, colour);
    flow.text(fmt::format("{} · {}", title, words), Type::small, colour);
  }

  void draw_task(const Context& context, Flow& flow, bool brief) const {
    if (brief && (verdict_ || showing())) return;
    const Instructions how = instructions_for(
        presenter_->method(context.input.device, context.settings), context.settings);
    const bool pointing =
        context.input.device == Device::mouse || context.input.device == Device::touch;
    const std::array<std::string, 5> taught{
        "", how.place, how.aim + " " + how.release, how.weigh + " " + how.release,
        (pointing ? "Press on the hole, and pull back to the white mark. " : "") + how.release};
    say(flow, brief, "Your task", exercise().drill.task, brief ? kText : kAccent);
    if (exercise().teaches != Exercise::Teaches::nothing)
      say(flow, brief, "How", taught[index_of(exercise().teaches)]);
    if (!in_a_set()) return;
    say(flow, brief,
        tries_ == 1 && !helped_ ? fmt::format("Shot {} of {}", index_ + 1, exercises_.size())
                                : "For practice",
        solution_ ? fmt::format("With your error, the best shot works {} of the time.",
                                percent(solution_->value))
                  : "The bot is trying it…");
  }

  [[nodiscard]] std::string answer_words() const {
    const std::shared_ptr<const Puzzle>& puzzle = exercise().puzzle;
    if (exercise().account) return exercise().account->words;
    if (!puzzle) return "The shot is lined up for you.";
    return fmt::format("{}: it wins {}, and the next best plan {}.",
                       kPlanTitles[index_of(puzzle->plan)], percent(puzzle->value),
                       percent(puzzle->value - puzzle->margin));
  }

  void draw_progress(Context& context, Flow& flow, bool brief) {
    if (verdict_ && brief)
      return flow.text((verdict_->passed ? "Well done. " : "Not this time. ") + verdict_->words,
                       Type::small, verdict_->passed ? kGood : kBad);
    if (verdict_)
      return flow.note(verdict_->passed ? "Well done" : "Not this time", verdict_->words,
                       verdict_->passed ? kGood : kBad);
    if (showing()) {
      GameView::follow_button(context, *presenter_, solution_->shot,
                              draw_shot_on_offer(context, flow, answer_words(),
                                                 GameView::shot_label(context, *presenter_)));
    }
    if (flow.room() > (brief ? 44 : 180))
      view_.draw_coaching(context, *presenter_, flow,
                          brief ? GameView::Detail::brief : GameView::Detail::full);
    view_.draw_power(context, *presenter_, flow, brief);
  }

  Buttons buttons(Context& context) {
    const Button leave = context.back("Leave");
    const auto on = [&] { next(context); };
    const Button share{"Share…", [&] { context.push(share_screen(*exercise().puzzle)); }};
    if (!verdict_)
      return {{"Show me", [&] { ask_for_answer(context); }, enabled_if(has_answer())},
              {"Skip", [&] { skip(context); }},
              exercise().puzzle ? share : view_button(context),
              leave};
    const bool passed = verdict_->passed;
    // In a set of a drill only the first try counts.
    const bool moves_on = passed || in_a_set();
    Buttons buttons{
        {"Try again", [&] { again(); }, moves_on ? Look::plain : Look::primary},
        {index_ + 1 == exercises_.size() ? (exercise().leads_to_a_game ? "Play a game" : "Finish")
                                         : (moves_on ? "Next" : "Skip"),
         on, moves_on ? Look::primary : Look::plain},
        leave};
    const auto again_with_answer = [&] {
      again();
      answer_wanted_ = true;
    };
    if (!passed)
      buttons.insert(buttons.begin() + 1, {"Show me", again_with_answer, enabled_if(has_answer())});
    if (passed && exercise().puzzle) buttons.insert(buttons.begin() + 1, share);
    return buttons;
  }

  /// True when there is a new verdict.
  bool judge() {
    const std::optional<Circle>& mark = exercise().start_mark;
    if (mark && presenter_->aiming() != nullptr &&
        mark->holds(presenter_->aiming()->shot().start)) {
      presenter_->rest();
      verdict_ = Verdict{true, "Where you start decides which lanes are open to you."};
      return true;
    }
    if (presenter_->phase() != Phase::Kind::resting || !shot_taken()) return false;
    verdict_ = verdict_on_shot();
    for (const std::string& more : {exercise().moral, std::exchange(count_words_, {})}) {
      if (!more.empty()) verdict_->words += " " + more;
    }
    return true;
  }

  [[nodiscard]] Verdict verdict_on_shot() const {
    const Turn& turn = presenter_->game().tree.turn(presenter_->game().cursor);
    if (exercise().judge) return exercise().judge(turn);
    const Drill& drill = exercise().drill;
    return {!exercise().start_mark &&
                goal_met(drill.goal, drill.position, turn.ruling, trace_of(drill.position, turn)),
            presenter_->announcement().value_or(Announcement{}).words};
  }

  /// Only the first call for each exercise counts.
  void count(bool made) {
    if (!exercise().count || exercise().made) return;
    exercises_[index_].made = made;
    count_words_ = exercise().count(made);
  }

  void again() {
    ++tries_;
    verdict_.reset();
    presenter_->go_to(kRoot);
  }

  void ask_for_answer(Context& context) {
    if (varying_) return;
    const auto show = [this](Context& /*then*/) { answer_wanted_ = true; };
    if (!at_stake()) return show(context);
    context.push(question_screen(
        {"See the answer?",
         in_a_set() ? "That uses your try, so this shot counts as a miss in the set."
                    : "That uses your one try, so this puzzle counts as missed. Skipping it costs "
                      "nothing.",
         "Show the answer", show}));
  }

  void show_answer() {
    helped_ = true;
    count(false);
    if (solution_) presenter_->line_up(solution_->shot);
  }

  void skip(Context& context) {
    if (varying_ || !in_a_set() || !at_stake()) return next(context);
    context.push(question_screen(
        {"Skip this shot?", "It counts as a miss. If you leave instead, the set waits for you.",
         "Count a miss", [this](Context& /*then*/) { skip_agreed_ = true; }}));
  }

  void next(Context& context) {
    if (varying_) return;
    if (in_a_set()) count(false);
    if (!count_words_.empty()) context.notices.push_back(std::exchange(count_words_, {}));
    if (exercise().leads_to_a_game)
      return context.open(game_screen(context, Game(ladder_setup(0, context.person()))));
    if (index_ + 1 == exercises_.size()) return context.pop();
    if (exercises_[index_ + 1].variation) return look_for_layout(context, index_ + 1);
    ++index_;
    begin(context);
  }

  std::vector<Exercise> exercises_;
  std::size_t index_ = 0;
  /// What counting the try had to say, until it is said.
  std::string count_words_;
  /// The exercise whose layout is being looked for.
  std::optional<std::size_t> varying_;
  bool skip_agreed_ = false;
  /// Hint was pressed before the answer was known.
  bool answer_wanted_ = false;
  std::unique_ptr<GamePresenter> presenter_;
  GameView view_;
  int tries_ = 1;
  bool helped_ = false;
  std::optional<Verdict> verdict_;
  std::optional<Appraisal> solution_;
  Job<DrillRequest> solver_;
};

}  // namespace

ScreenPtr exercise_screen(const Services& services, std::vector<Exercise> exercises) {
  return std::make_unique<ExerciseScreen>(services, std::move(exercises));
}

}  // namespace crokinole
