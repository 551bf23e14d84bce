#include <fmt/format.h>

#include "src/career/practice/notebook_updater.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"

namespace crokinole {

namespace {

/// What the coach has seen across a player's games, and what to do about it.
class HabitsScreen final : public Screen {
 public:
  HabitsScreen(const Services& services, ProfileId id)
      : Screen("habits", Kind::dialog),
        id_(id),
        updater_(services.storage, services.notices, services.jobs, id) {}

  bool update(Context& /*context*/) override { return updater_.update(); }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      if (const std::size_t left = updater_.games_left(); left > 0)
        flow.text(fmt::format("Going through your games: {} to go…", left), Type::body, kAccent);
      draw_habits(context, flow);
      const std::vector<Puzzle> puzzles = updater_.puzzles();
      if (draw_entry(
              context, flow,
              {"Your own puzzles", "Positions from your games where a clearly better plan was on.",
               enabled_if(!puzzles.empty()), std::to_string(puzzles.size())}))
        context.push(exercise_screen(
            context, puzzle_set(context.practice_recorder(id_), puzzles, "From your games")));
    };
    draw_dialog(context, {"Your habits", 640}, body, {context.back()});
  }

 private:
  void draw_habits(Context& context, Flow& flow) const {
    constexpr std::size_t kMostNamed = 3;
    const std::vector<HabitRecord> games = updater_.recent();
    const std::vector<FoundHabit> habits = habits_in(games);
    if (habits.empty() && updater_.games_left() == 0)
      flow.text(games.size() < 2
                    ? "Finish two games or more, and the coach will look for what costs you most."
                    : fmt::format("No habit stands out from chance in your last {} games.",
                                  games.size()));
    for (const auto& [habit, evidence, in_games] :
         std::span(habits).first(std::min(habits.size(), kMostNamed))) {
      const HabitFacts& facts = kHabits[index_of(habit)];
      const std::string about = fmt::format(
          "{} times, in {} of your last {} games. It costs {:.1f} rounds in ten games. Drill: {}.",
          evidence.cases, in_games, games.size(),
          10 * evidence.cost / static_cast<double>(games.size()), facts.drill);
      if (!draw_entry(context, flow, {std::string(facts.words), about, Look::selected})) continue;
      for (const Drill& drill : built_in_drills()) {
        if (drill.name == facts.drill)
          context.push(exercise_screen(context, drill_set(context.practice_recorder(id_),
                                                          {drill, drill.name}, fresh_seed())));
      }
    }
  }

  ProfileId id_;
  NotebookUpdater updater_;
};

}  // namespace

ScreenPtr habits_screen(const Services& services, ProfileId id) {
  return std::make_unique<HabitsScreen>(services, id);
}

}  // namespace crokinole
