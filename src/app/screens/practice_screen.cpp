#include "src/app/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"

namespace crokinole {

namespace {

class PracticeScreen final : public Screen {
 public:
  PracticeScreen() : Screen("practice", Kind::dialog) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      if (draw_entry(context, flow,
                     {"Drills", "One shot at a time, from open 20s to last-shot puzzles."}))
        context.push(drills_screen(context));
      if (draw_entry(context, flow,
                     {"Free table", "Set up any position, then shoot or ask the advisor."}))
        context.push(free_table_screen(layout_));
      if (draw_entry(context, flow,
                     {"First lesson", "The release, the middle, hitting and the hammer."})) {
        context.settings.lesson_offered = true;
        context.push(exercise_screen(context, lesson(context.person().technique.release)));
      }
      if (draw_entry(context, flow, {"Your statistics", "Your 20s, takeouts and fouls over time."}))
        context.push(statistics_screen(context, context.roster.current().id));
    };
    draw_dialog(context, {"Practice", 600}, body, {context.back()});
  }

 private:
  std::shared_ptr<Position> layout_ = std::make_shared<Position>(opening_position(Mode::singles));
};

}  // namespace

ScreenPtr practice_screen() {
  return std::make_unique<PracticeScreen>();
}

}  // namespace crokinole
