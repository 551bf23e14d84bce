#include <fmt/format.h>

#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"

namespace crokinole {

namespace {

class PracticeScreen final : public Screen {
 public:
  PracticeScreen() : Screen("practice", Kind::dialog) {}

  void set_covered(bool /*covered*/) override { statistics_.reset(); }

  void draw(Context& context) override {
    const ProfileId id = context.roster.current().id;
    if (!statistics_) statistics_ = load_statistics(context.storage, context.notices, id);
    const auto body = [&](Flow& flow) {
      flow.columns(2, 340);
      draw_puzzles(context, flow, id);
      if (draw_entry(context, flow, {"Drills", "Sets of ten, from open 20s to last shots."}))
        context.push(drills_screen(context));
      if (draw_entry(context, flow, {"Your habits", "What costs you most, and its drill."}))
        context.push(habits_screen(context, id));
      if (draw_entry(context, flow, {"Free table", "Set up any position, and try it."}))
        context.push(free_table_screen(layout_));
      if (draw_entry(context, flow, {"Your statistics", "Your 20s, takeouts and fouls over time."}))
        context.push(statistics_screen(context, id));
      if (draw_entry(context, flow, {"First lesson", "Learn to play in two minutes."})) {
        context.settings.lesson_offered = true;
        context.push(exercise_screen(context, lesson(context.person().technique.release)));
      }
      if (draw_entry(context, flow, {"How to play", "The rules, with pictures."}))
        context.push(help_screen());
    };
    draw_dialog(context, {"Practice", 860}, body, {context.back()});
  }

 private:
  void draw_puzzles(Context& context, Flow& flow, ProfileId id) const {
    const std::string date = today();
    const auto& dailies = statistics_->practice.daily_puzzles;
    const bool tried_today = dailies.contains(date);
    const bool solved_today = tried_today && dailies.at(date).solved;
    if (draw_entry(context, flow,
                   {"Daily puzzle", "The same one for everyone today.", Look::plain,
                    tried_today ? (solved_today ? "Solved" : "Missed") : "New",
                    solved_today ? kGood : kAccent}))
      context.push(exercise_screen(context, {daily_exercise(context.practice_recorder(id), date)}));
    const auto solved = std::ranges::count_if(statistics_->practice.puzzles,
                                              [](const auto& each) { return each.second.solved; });
    const std::size_t tried = statistics_->practice.puzzles.size();
    if (draw_entry(context, flow,
                   {"Puzzles", "Find the one plan that is clearly best.", Look::plain,
                    tried > 0 ? fmt::format("{} of {}", solved, tried) : ""}))
      context.push(
          exercise_screen(context, puzzle_set(context.practice_recorder(id),
                                              puzzles_besides_the_daily(date), "Find the plan")));
  }

  std::shared_ptr<Position> layout_ = std::make_shared<Position>(opening_position(Mode::singles));
  std::optional<Statistics> statistics_;
};

}  // namespace

ScreenPtr practice_screen() {
  return std::make_unique<PracticeScreen>();
}

}  // namespace crokinole
