#include <fmt/core.h>

#include "src/app/exercise.hpp"
#include "src/app/screens.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

namespace {

constexpr std::size_t kColumns = 3;
constexpr std::size_t kPerPage = 9;

class DrillsScreen final : public Screen {
 public:
  DrillsScreen() : Screen("drills", Kind::dialog) {}

  void frame(Context& context) override {
    if (exercises_.empty()) load(context);
    if (std::exchange(stale_, false))
      statistics_ = load_statistics(context.folders.data, context.notices);
    const auto done = std::ranges::count_if(exercises_, [&](const Exercise& each) {
      return statistics_.drills.contains(each.drill.name);
    });
    Rect area = draw_dialog(context.canvas, 1060, 620,
                            fmt::format("Drills · {} of {} done", done, exercises_.size()));
    const Rect buttons = area.cut_bottom(48);

    const std::size_t first = page_ * kPerPage;
    Rect row;
    for (std::size_t i = first; i < std::min(exercises_.size(), first + kPerPage); ++i) {
      if (i % kColumns == 0) row = area.cut_top(142, 10);
      if (!draw_drill(context, row.column(i % kColumns, kColumns, 10), exercises_[i].drill))
        continue;
      context.push(exercise_screen(exercises_, i));
      stale_ = true;
    }
    context.widgets.one_of(buttons.column(0, 2, 10), "Page", page_,
                           (exercises_.size() + kPerPage - 1) / kPerPage);
    if (context.back_button(buttons.column(1, 2, 10))) context.pop();
  }

 private:
  void load(Context& context) {
    for (const std::vector<Drill>& drills :
         {built_in_drills(), own_drills(context.folders.data, context.notices)}) {
      for (const Drill& drill : drills) exercises_.push_back({.drill = drill, .scored = true});
    }
  }

  bool draw_drill(Context& context, Rect rect, const Drill& drill) const {
    const bool chosen = context.widgets.tile(rect, drill.name);
    Rect inside = rect.inset(10, 10);
    context.painter.picture(inside.cut_left(inside.h, 12), {0, 0}, 500,
                            sprites_of(drill.position.discs));
    draw_caption(context.canvas, inside.cut_top(22), drill.group);
    const auto best = statistics_.drills.find(drill.name);
    if (best != statistics_.drills.end()) {
      context.canvas.text(
          inside.cut_bottom(22),
          best->second == 1 ? "Done first time" : fmt::format("Done in {} tries", best->second),
          Type::small, kGood);
    }
    context.canvas.clip(inside);
    context.canvas.paragraph(inside, drill.name, Type::body);
    context.canvas.unclip();
    return chosen;
  }

  std::vector<Exercise> exercises_;
  Statistics statistics_;
  bool stale_ = true;
  std::size_t page_ = 0;
};

}  // namespace

ScreenPtr drills_screen() {
  return std::make_unique<DrillsScreen>();
}

}  // namespace crokinole
