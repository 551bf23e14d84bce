#include "src/career/practice/drill_sets.hpp"
#include "src/career/practice/notebook_updater.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/platform/system.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

/// What the coach has seen across a player's games, and what to do about it.
class HabitsScreen final : public Screen {
 public:
  explicit HabitsScreen(const Services& services)
      : Screen(services, "habits", Kind::dialog),
        recorder_(services.records.practice()),
        updater_(services.storage, services.notices, services.jobs, services.roster.current().id) {}

  bool update(const Input& /*input*/, Seconds /*elapsed*/) override { return updater_.update(); }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("Your habits"), .width = 640, .footer = {go.back()}};
    if (const std::size_t left = updater_.games_left(); left > 0)
      dialog.body.text(tr("Going through your games: {number} to go…", left), Type::body, kAccent);
    add_habits(dialog.body);
    const std::size_t puzzles = updater_.puzzles().size();
    add_entry(dialog.body, {msg("Your own puzzles"),
                            tr("Positions from your games where a clearly better plan was on."),
                            [this] {
                              go.push(exercise_screen, puzzle_set(recorder_, updater_.puzzles(),
                                                                  tr("From your games")));
                            },
                            enabled_if(puzzles > 0), std::to_string(puzzles)});
    return dialog;
  }

 private:
  void add_habits(Form& form) {
    constexpr std::size_t kMostNamed = 3;
    const std::vector<HabitRecord> games = updater_.recent();
    const std::vector<FoundHabit> habits = habits_in(games);
    if (habits.empty() && updater_.games_left() == 0)
      form.text(
          games.size() < 2
              ? tr("Finish two games or more, and the coach will look for what costs you most.")
              : tr("No habit stands out from chance in your last {games} games.", games.size()));
    for (const auto& [habit, evidence, in_games] :
         std::span(habits).first(std::min(habits.size(), kMostNamed))) {
      const HabitFacts& facts = kHabits[index_of(habit)];
      add_entry(form, {facts.title,
                       tr("{times} times, in {some} of your last {games} games. It costs "
                          "{cost:.1f} rounds in ten games. Drill: {drill}.",
                          evidence.cases, in_games, games.size(),
                          10 * evidence.cost / static_cast<double>(games.size()), facts.drill_name),
                       [this, &facts] { start_drill(facts.drill_name); }, Look::selected});
    }
  }

  void start_drill(MessageId name) {
    for (const Drill& drill : built_in_drills()) {
      if (drill.name == name.english)
        go.push(exercise_screen, drill_set(recorder_, {drill, drill.name}, fresh_seed()));
    }
  }

  PracticeRecorder recorder_;
  NotebookUpdater updater_;
};

}  // namespace

ScreenPtr habits_screen(const Services& services) {
  return std::make_unique<HabitsScreen>(services);
}

}  // namespace crokinole
