#include "src/coach/puzzle.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/lesson_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/play/presentation.hpp"
#include "src/room/setups.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/game/starting.hpp"
#include "src/screens/practice/exercise_run.hpp"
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

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(const Services& services, std::vector<Exercise> exercises)
      : Screen(services, "exercise", Kind::table),
        settings_(services.settings),
        roster_(services.roster),
        run_(services, std::move(exercises)) {}

  [[nodiscard]] const GamePresenter* presenter() const override { return &play(); }
  [[nodiscard]] CameraWish camera_wish(View view) const override {
    return camera_wish_of(play(), view, settings_);
  }
  void set_covered(bool /*covered*/) override { play().controls().abandon(); }
  [[nodiscard]] bool wants_menu_keys() const override { return run_.verdict().has_value(); }

  bool update(const Input& input, Seconds elapsed) override {
    run_.catch_up();
    if (run_.between_exercises()) return true;
    const bool cancelled = input.pressed(Action::cancel) && play().controls().cancel(input.device);
    const bool moving = run_.view().update(input, elapsed, camera(), exercise().shows_odds);
    if (!run_.verdict() && input.pressed(Action::hint)) ask_for_answer();
    if (run_.judge()) go.refocus();
    if (std::exchange(skip_agreed_, false)) {
      next();
    } else if (!run_.verdict()) {
      if (input.pressed(Action::forward)) skip();
      if (input.pressed(Action::menu) ||
          (input.pressed(Action::cancel) && input.device == Device::keyboard && !cancelled))
        go.pop();
    }
    return moving || run_.working();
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
    BoardPage page = run_.view().page(layout, viewport.device);
    page.scene = [this, plain = page.scene](const PerSide<Vec2>& homes) {
      return run_.has_layout() ? with_goal(plain(homes)) : BoardScene{};
    };
    page.title = drill.name;
    page.subtitle =
        tr("{group} · {place} of {all}", drill.group, run_.place(), run_.size()) + tally();
    page.news.push_back(news());
    const bool brief = !layout.wide();
    // Beside the cards there may be no room for the task.
    add_task(brief || cards > 0 ? page.second : page.first, brief, viewport.device);
    add_progress(page.second, brief, viewport.device);
    // The words speak of the power's mark, so on a small screen it must not scroll away.
    if (brief && speaks_of_power() && !run_.verdict())
      page.pinned.picture(
          [this](const Ui& ui, Flow& flow) { run_.view().draw_bare_power(ui.canvas, flow); });
    page.buttons = buttons(viewport.view);
    if (exercise().teaches == Teaches::releasing &&
        gesture_of(method_of(play(), viewport.device)) != Gesture::buttons)
      offer_other_way(page.buttons);
    return page;
  }

 private:
  [[nodiscard]] GamePresenter& play() const { return run_.play(); }
  [[nodiscard]] const Exercise& exercise() const { return run_.exercise(); }
  [[nodiscard]] bool speaks_of_power() const {
    return exercise().teaches == Teaches::weighing || exercise().teaches == Teaches::releasing;
  }

  [[nodiscard]] std::string tally() const {
    const std::optional<std::size_t> made = run_.made();
    return made && run_.size() > 1 ? " · " + tr("{number} made", *made) : "";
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
    if (run_.showing_answer())
      mark_result(goal, exercise().drill.position,
                  exercise().account ? exercise().account->picture : run_.solution()->shot,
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
    if (brief && (run_.verdict() || run_.showing_answer())) return;
    const ShootingMethod method = method_of(play(), device);
    say(form, brief, tr("Your task"), exercise().drill.task, brief ? kText : kAccent);
    if (exercise().teaches != Teaches::nothing && !settings_.aims_by_steps())
      say(form, brief, tr("How"),
          teaching_words(exercise().teaches, gesture_of(method),
                         instructions_for(method, settings_)));
    if (!run_.in_a_set()) return;
    say(form, brief,
        run_.on_first_try() ? tr("Shot {place} of {all}", run_.place(), run_.size())
                            : tr("For practice"),
        run_.solution() ? tr("With your error, the best shot works {rate} of the time.",
                             percent(run_.solution()->value))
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
    return run_.verdict()->passed ? tr("Well done") : tr("Not this time");
  }

  [[nodiscard]] std::string news() const {
    if (run_.verdict()) return verdict_title() + ". " + run_.verdict()->words;
    return run_.showing_answer() ? answer_words()
                                 : exercise().drill.name + ". " + exercise().drill.task;
  }

  void add_progress(Form& form, bool brief, Device device) {
    if (run_.verdict()) {
      const std::string title = verdict_title();
      const Colour colour = run_.verdict()->passed ? kGood : kBad;
      if (brief) form.text(title + ". " + run_.verdict()->words, Type::small, colour);
      if (!brief) form.note(title, run_.verdict()->words, colour);
      if (std::optional<Control> offer = go.run(lag_button, std::vector{roster_.current().id}))
        form.add(std::move(*offer));
      return;
    }
    if (run_.solution() && run_.showing_answer())
      add_shot_on_offer(form, answer_words(),
                        run_.view().shot_button(run_.solution()->shot, device));
    if (exercise().start_mark || (brief && speaks_of_power())) return;
    form.picture([this, brief, device](const Ui& ui, Flow& flow) {
      if (flow.room() > (brief ? 44 : 180))
        run_.view().draw_live_odds(ui.canvas, flow,
                                   brief ? GameView::Detail::brief : GameView::Detail::full);
      run_.view().draw_power(ui.canvas, flow, brief, device);
    });
  }

  Controls buttons(View view) {
    const Control leave = go.back(msg("Leave"));
    const Control share =
        button(msg("Share…"), [this] { go.push(share_screen, *exercise().puzzle); });
    if (!run_.verdict())
      return {button(msg("Show me"), enabled_if(run_.has_answer()), [this] { ask_for_answer(); }),
              button(msg("Skip"), [this] { skip(); }),
              exercise().puzzle ? share : view_button(settings_, view), leave};
    const bool passed = run_.verdict()->passed;
    // In a set of a drill only the first try counts.
    const bool moves_on = passed || run_.in_a_set();
    const auto again_with_answer = [this] {
      run_.try_again();
      run_.want_answer();
    };
    Controls buttons{button(msg("Try again"), moves_on ? Look::plain : Look::primary,
                            [this] { run_.try_again(); })};
    if (!passed)
      buttons.push_back(button(msg("Show me"), enabled_if(run_.has_answer()), again_with_answer));
    if (passed && exercise().puzzle) buttons.push_back(share);
    const Message last = exercise().leads_to_a_game ? msg("Play a game") : msg("Finish");
    buttons.push_back(
        button(run_.place() == run_.size() ? last : (moves_on ? msg("Next") : msg("Skip")),
               moves_on ? Look::primary : Look::plain, [this] { next(); }));
    buttons.push_back(leave);
    return buttons;
  }

  /// In place of the answer, which that step does not have. The lesson goes on with the way that
  /// was tried last. Skip stays the second button.
  void offer_other_way(Controls& buttons) {
    const Release now = play().game().setup.players[0].technique.release;
    const auto take = [this, now, id = roster_.current().id] {
      const Callback go_back = [this, id] {
        go.run(take_other_way, id, Release::flick, false, nullptr);
      };
      go.run(take_other_way, id, now, false, go_back);
    };
    std::erase_if(buttons, [](const Control& each) { return !each.enabled(); });
    buttons.insert(buttons.begin() + (run_.verdict() ? 2 : 0),
                   button(traits_of(now).stroked ? msg("Use the beat") : msg("Try a flick"), take));
  }

  void ask_for_answer() {
    if (run_.between_exercises()) return;
    const auto show = [this] { run_.want_answer(); };
    if (!run_.at_stake()) return show();
    go.ask({tr("See the answer?"),
            run_.in_a_set()
                ? tr("That uses your try, so this shot counts as a miss in the set.")
                : tr("That uses your one try, so this puzzle counts as missed. Skipping it "
                     "costs nothing."),
            msg("Show the answer"), show});
  }

  void skip() {
    if (run_.between_exercises() || !run_.in_a_set() || !run_.at_stake()) return next();
    go.ask({tr("Skip this shot?"),
            tr("It counts as a miss. If you leave instead, the set waits for you."),
            msg("Count a miss"), [this] { skip_agreed_ = true; }});
  }

  void next() {
    if (run_.between_exercises()) return;
    if (const std::string words = run_.finish_exercise(); !words.empty()) go.tell(words);
    if (exercise().leads_to_a_game)
      return go.run(start_game, tour_setup(rivals().front(), run_.person()));
    if (run_.place() == run_.size()) return go.pop();
    run_.begin_next();
  }

  Settings& settings_;
  Roster& roster_;
  ExerciseRun run_;
  bool skip_agreed_ = false;
};

}  // namespace

ScreenPtr exercise_screen(const Services& services, std::vector<Exercise> exercises) {
  return std::make_unique<ExerciseScreen>(services, std::move(exercises));
}

ScreenPtr lesson_screen(const Services& services) {
  return exercise_screen(services, lesson_for(services.person(), services.settings));
}

}  // namespace crokinole
