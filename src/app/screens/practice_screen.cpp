#include "src/app/exercise.hpp"
#include "src/app/screens.hpp"

namespace crokinole {

namespace {

class PracticeScreen final : public Screen {
 public:
  PracticeScreen() : Screen("practice", Kind::dialog) {}

  void frame(Context& context) override {
    Rect area = draw_dialog(context.canvas, 600, 486, "Practice");
    const auto entry = [&](std::string_view title, std::string_view about) {
      const Rect rect = area.cut_top(72, kGap);
      const bool chosen = context.widgets.tile(rect, title);
      Rect inside = rect.inset(18, 11);
      context.canvas.text(inside.cut_top(26), title, Type::strong);
      context.canvas.text(inside, about, Type::small, kQuiet);
      return chosen;
    };
    if (entry("Drills", "One shot at a time, from open 20s to last-shot puzzles."))
      context.push(drills_screen());
    if (entry("Free table", "Set up any position, then shoot or ask the advisor."))
      context.push(free_table_screen(layout_));
    if (entry("First lesson", "Place, aim, weight, the must-hit rule and scoring.")) {
      context.settings.lesson_offered = true;
      context.push(exercise_screen(lesson(), 0));
    }
    if (entry("Your statistics", "Your 20s, takeouts and fouls over time."))
      context.push(statistics_screen());
    if (context.back_button(area.cut_bottom(48))) context.pop();
  }

 private:
  std::shared_ptr<Position> layout_ = std::make_shared<Position>(opening_position(Mode::singles));
};

}  // namespace

ScreenPtr practice_screen() {
  return std::make_unique<PracticeScreen>();
}

}  // namespace crokinole
