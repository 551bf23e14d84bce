#include "src/coach/coach_requests.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/puzzle.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/lesson_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/play/hand_measuring.hpp"
#include "src/play/presentation.hpp"
#include "src/room/local_game.hpp"
#include "src/room/setups.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/game/game_view.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/settings/shooting_choices.hpp"
#include "src/ui/cards/shot_cards.hpp"

namespace crokinole {

namespace {

using Teaches = Exercise::Teaches;

Gesture gesture_of(const ShootingMethod& method) {
  if (method.device == Device::keyboard || method.device == Device::gamepad)
    return Gesture::buttons;
  if (method.strokes) return Gesture::stroke;
  return method.device == Device::touch ? Gesture::finger_pull : Gesture::mouse_pull;
}

/// Aiming by steps chooses among lanes, so it has no placing to learn.
std::vector<Exercise> lesson_for(const Controller& who, const Settings& settings) {
  std::vector<Exercise> steps = lesson(who.technique.release);
  if (settings.aims_by_steps())
    std::erase_if(steps, [](const Exercise& step) { return step.teaches == Teaches::placing; });
  return steps;
}

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(const Services& services, std::vector<Exercise> exercises)
      : Screen(services, "exercise", Kind::table),
        settings_(services.settings),
        roster_(services.roster),
        jobs_(services.jobs),
        speaker_(services.speaker),
        exercises_(std::move(exercises)),
        solver_(services.jobs) {
    while (exercise().made) ++index_;
    begin();
    if (exercise().variation) look_for_layout(index_);
  }

  [[nodiscard]] const GamePresenter* presenter() const override { return &play(); }
  [[nodiscard]] CameraWish camera_wish(View view) const override {
    return camera_wish_of(play(), view, settings_);
  }
  void set_covered(bool /*covered*/) override { play().controls().let_go(); }
  [[nodiscard]] bool wants_menu_keys() const override { return verdict_.has_value(); }

  bool update(const Input& input, Seconds elapsed) override {
    if (const auto solved = solver_.take()) {
      if (varying_) {
        index_ = *std::exchange(varying_, std::nullopt);
        exercises_[index_].drill = solved->drill;
        begin();
        solver_.cancel();
      }
      solution_ = solved->answer;
    }
    if (varying_) return true;
    if (exercise().teaches == Teaches::releasing &&
        person().technique != play().game().setup.players[0].technique) {
      exercises_ = lesson_for(person(), settings_);
      begin();
    }

    const bool cancelled = input.pressed(Action::cancel) && play().controls().cancel(input.device);
    const bool moving = view_->update(input, elapsed, camera(), exercise().shows_odds);
    // Before it has been shown, so that leaving cannot take it back.
    if (shot_taken() && exercise().count && !exercise().made) count(verdict_on_shot().passed);
    if (std::exchange(skip_agreed_, false)) {
      next();
    } else if (!verdict_) {
      if (input.pressed(Action::hint)) ask_for_answer();
      if (can_show() && std::exchange(answer_wanted_, false)) show_answer();
      if (input.pressed(Action::forward)) skip();
      if (input.pressed(Action::menu) ||
          (input.pressed(Action::cancel) && input.device == Device::keyboard && !cancelled))
        go.pop();
      if (judge()) go.refocus();
    }
    return moving || solver_.busy();
  }

  Page page(const Viewport& viewport) override {
    const Drill& drill = exercise().drill;
    // The score matters only where the goal is about it.
    const std::size_t cards =
        drill.goal.lead || exercise().answer ? drill.position.lineup().sides : 0;
    BoardLayout layout(viewport, {.cards = cards, .panel_share = 0.22});
    if (layout.wide())
      layout.cards =
          layout.cards.cut_bottom(std::min(layout.cards.h / 2, 150.0 * static_cast<double>(cards)));
    BoardPage page = view_->page(layout, viewport.device);
    page.scene = [this, plain = page.scene](const PerSide<Vec2>& homes) {
      return varying_ == index_ ? BoardScene{} : with_goal(plain(homes));
    };
    page.title = drill.name;
    page.subtitle =
        tr("{group} · {place} of {all}", drill.group, index_ + 1, exercises_.size()) + tally();
    page.news.insert(page.news.begin(), news());
    const bool brief = !layout.wide();
    // Beside the cards there may be no room for the task.
    add_task(brief || cards > 0 ? page.second : page.first, brief, viewport.device);
    add_progress(page.second, brief, viewport.device);
    // The words speak of the power's mark, so on a small screen it must not scroll away.
    if (brief && speaks_of_power() && !verdict_)
      page.pinned.picture(
          [this](const Ui& ui, Flow& flow) { view_->draw_bare_power(ui.canvas, flow); });
    page.buttons = buttons(viewport.view);
    if (exercise().teaches == Teaches::releasing &&
        gesture_of(method_of(play(), viewport.device)) != Gesture::buttons)
      offer_other_way(page.buttons);
    return page;
  }

 private:
  [[nodiscard]] GamePresenter& play() const { return view_->presenter(); }
  [[nodiscard]] Controller person() const { return controller_of(roster_.current(), settings_); }
  [[nodiscard]] const Exercise& exercise() const { return exercises_[index_]; }
  /// Placing and letting go are not a matter of choosing a shot.
  [[nodiscard]] bool has_answer() const {
    return !exercise().start_mark && exercise().teaches != Teaches::releasing;
  }
  [[nodiscard]] bool speaks_of_power() const {
    return exercise().teaches == Teaches::weighing || exercise().teaches == Teaches::releasing;
  }
  [[nodiscard]] bool showing() const { return helped_ && can_show(); }
  [[nodiscard]] bool can_show() const { return solution_ && play().aiming() != nullptr; }

  [[nodiscard]] bool in_a_set() const { return exercise().stake == Exercise::Stake::shot_of_set; }
  [[nodiscard]] bool at_stake() const {
    return exercise().stake != Exercise::Stake::nothing && !exercise().made;
  }
  [[nodiscard]] bool shot_taken() const { return play().game().cursor != kRoot; }

  /// It does not give away a shot that is still moving.
  [[nodiscard]] std::string tally() const {
    const std::span seen = std::span(exercises_).first(index_ + (verdict_ || tries_ > 1 ? 1 : 0));
    const auto made = std::ranges::count(seen, true, &Exercise::made);
    const bool any = made > 0 || std::ranges::count(seen, false, &Exercise::made) > 0;
    return any && exercises_.size() > 1 ? " · " + tr("{number} made", made) : "";
  }

  void look_for_layout(std::size_t index) {
    const Exercise& coming = exercises_[index];
    varying_ = index;
    solver_.start({coming.drill, person().hand, coming.material, coming.variation});
  }

  void begin() {
    Controller who = person();
    const Hand hand = who.hand = exercise().hand.value_or(who.hand);
    const Position& position = exercise().drill.position;
    GameSetup setup = setup_from(position, who);
    setup.material = exercise().material;
    setup.format.rounds = 1;
    setup.format.tie_break = TieBreak::draw;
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
    if (exercise().measures)
      (exercise().hand ? note_misses : measure_hands)(play().link(), roster_);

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

  [[nodiscard]] BoardScene with_goal(BoardScene scene) const {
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
    // That step's verdict names one fault, and these might name another.
    if (exercise().teaches == Teaches::releasing)
      std::erase_if(scene.labels, [](const BoardLabel& label) {
        return label.place == BoardLabel::Place::beside_disc;
      });
    scene.under_discs.insert(scene.under_discs.begin(), goal.begin(), goal.end());
    return scene;
  }

  static void say(Form& form, bool brief, const std::string& title, const std::string& words,
                  Colour colour = kQuiet) {
    if (!brief) return form.note(title, words, colour);
    form.text(title + " · " + words, Type::small, colour);
  }

  void add_task(Form& form, bool brief, Device device) const {
    if (brief && (verdict_ || showing())) return;
    const ShootingMethod method = method_of(play(), device);
    say(form, brief, tr("Your task"), exercise().drill.task, brief ? kText : kAccent);
    if (exercise().teaches != Teaches::nothing && !settings_.aims_by_steps())
      say(form, brief, tr("How"),
          teaching_words(exercise().teaches, gesture_of(method),
                         instructions_for(method, settings_)));
    if (!in_a_set()) return;
    say(form, brief,
        tries_ == 1 && !helped_ ? tr("Shot {place} of {all}", index_ + 1, exercises_.size())
                                : tr("For practice"),
        solution_ ? tr("With your error, the best shot works {rate} of the time.",
                       percent(solution_->value))
                  : tr("The bot is trying it…"));
  }

  [[nodiscard]] std::string answer_words() const {
    const std::shared_ptr<const Puzzle>& puzzle = exercise().puzzle;
    if (exercise().account) return exercise().account->words;
    if (!puzzle) return tr("The shot is lined up for you.");
    return tr("{plan}: it wins {chance}, and the next best plan {other}.", title_of(puzzle->plan),
              percent(puzzle->value), percent(puzzle->value - puzzle->margin));
  }

  [[nodiscard]] std::string verdict_title() const {
    return verdict_->passed ? tr("Well done") : tr("Not this time");
  }

  [[nodiscard]] std::string news() const {
    if (verdict_) return verdict_title() + ". " + verdict_->words;
    return showing() ? answer_words() : exercise().drill.name + ". " + exercise().drill.task;
  }

  void add_progress(Form& form, bool brief, Device device) {
    if (verdict_) {
      const std::string title = verdict_title();
      const Colour colour = verdict_->passed ? kGood : kBad;
      if (brief) form.text(title + ". " + verdict_->words, Type::small, colour);
      if (!brief) form.note(title, verdict_->words, colour);
      if (std::optional<Control> offer = go.run(lag_button, std::vector{roster_.current().id}))
        form.add(std::move(*offer));
      return;
    }
    if (solution_ && showing())
      add_shot_on_offer(form, answer_words(), view_->shot_button(solution_->shot, device));
    if (exercise().start_mark || (brief && speaks_of_power())) return;
    form.picture([this, brief, device](const Ui& ui, Flow& flow) {
      if (flow.room() > (brief ? 44 : 180))
        view_->draw_live_odds(ui.canvas, flow,
                              brief ? GameView::Detail::brief : GameView::Detail::full);
      view_->draw_power(ui.canvas, flow, brief, device);
    });
  }

  Controls buttons(View view) {
    const Control leave = go.back(msg("Leave"));
    const Control share =
        button(msg("Share…"), [this] { go.push(share_screen, *exercise().puzzle); });
    if (!verdict_)
      return {button(msg("Show me"), enabled_if(has_answer()), [this] { ask_for_answer(); }),
              button(msg("Skip"), [this] { skip(); }),
              exercise().puzzle ? share : view_button(settings_, view), leave};
    const bool passed = verdict_->passed;
    // In a set of a drill only the first try counts.
    const bool moves_on = passed || in_a_set();
    const auto again_with_answer = [this] {
      again();
      answer_wanted_ = true;
    };
    Controls buttons{
        button(msg("Try again"), moves_on ? Look::plain : Look::primary, [this] { again(); })};
    if (!passed)
      buttons.push_back(button(msg("Show me"), enabled_if(has_answer()), again_with_answer));
    if (passed && exercise().puzzle) buttons.push_back(share);
    const Message last = exercise().leads_to_a_game ? msg("Play a game") : msg("Finish");
    buttons.push_back(
        button(index_ + 1 == exercises_.size() ? last : (moves_on ? msg("Next") : msg("Skip")),
               moves_on ? Look::primary : Look::plain, [this] { next(); }));
    buttons.push_back(leave);
    return buttons;
  }

  /// In place of the answer, which that step does not have. The lesson goes on with the way that
  /// was tried last.
  void offer_other_way(Controls& buttons) {
    const Release now = play().game().setup.players[0].technique.release;
    std::erase_if(buttons, [](const Control& each) { return !each.enabled(); });
    buttons.insert(
        buttons.begin() + (verdict_ ? 1 : 0),
        button(traits_of(now).stroked ? msg("Use the beat") : msg("Try a flick"),
               [this, now] { go.run(take_other_way, roster_.current().id, now, false); }));
  }

  /// True when there is a new verdict.
  bool judge() {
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

  [[nodiscard]] Verdict verdict_on_shot() const {
    const Turn& turn = play().game().tree.turn(play().game().cursor);
    if (exercise().judge) return exercise().judge(turn);
    const Drill& drill = exercise().drill;
    return {goal_met(drill.goal, drill.position, turn.ruling, trace_of(drill.position, turn)),
            play().playback().announcement().value_or(Announcement{}).words};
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
    play().go_to(kRoot);
  }

  void ask_for_answer() {
    if (varying_) return;
    const auto show = [this] { answer_wanted_ = true; };
    if (!at_stake()) return show();
    go.ask({tr("See the answer?"),
            in_a_set() ? tr("That uses your try, so this shot counts as a miss in the set.")
                       : tr("That uses your one try, so this puzzle counts as missed. Skipping it "
                            "costs nothing."),
            msg("Show the answer"), show});
  }

  void show_answer() {
    helped_ = true;
    count(false);
    if (solution_) play().controls().line_up(solution_->shot);
  }

  void skip() {
    if (varying_ || !in_a_set() || !at_stake()) return next();
    go.ask({tr("Skip this shot?"),
            tr("It counts as a miss. If you leave instead, the set waits for you."),
            msg("Count a miss"), [this] { skip_agreed_ = true; }});
  }

  void next() {
    if (varying_) return;
    if (in_a_set()) count(false);
    if (!count_words_.empty()) go.tell(std::exchange(count_words_, {}));
    if (exercise().leads_to_a_game) {
      settings_.lesson_offered = true;
      return go.open(game_screen, Game(tour_setup(rivals().front(), person())), GameOptions{});
    }
    if (index_ + 1 == exercises_.size()) return go.pop();
    if (exercises_[index_ + 1].variation) return look_for_layout(index_ + 1);
    ++index_;
    begin();
  }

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
  bool skip_agreed_ = false;
  /// Hint was pressed before the answer was known.
  bool answer_wanted_ = false;
  std::unique_ptr<GameView> view_;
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

ScreenPtr lesson_screen(const Services& services) {
  return exercise_screen(services, lesson_for(services.person(), services.settings));
}

}  // namespace crokinole
