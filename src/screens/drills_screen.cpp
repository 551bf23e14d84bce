#include <fmt/format.h>

#include "src/scene/disc_motion.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class DrillsScreen final : public Screen {
 public:
  explicit DrillsScreen(const Services& services)
      : Screen("drills", Kind::dialog), drills_(all_drills(services.storage, services.notices)) {}

  void set_covered(bool /*covered*/) override { results_.clear(); }

  void draw(Context& context) override {
    if (results_.empty()) {
      const Statistics statistics =
          load_statistics(context.storage, context.notices, context.roster.current().id);
      for (const ListedDrill& drill : drills_) results_.push_back(results_of(statistics, drill));
    }
    const auto done = std::ranges::count_if(
        results_, [](const DrillResults& each) { return !each.lines.empty(); });
    const auto body = [&](Flow& flow) {
      flow.columns(3, 280);
      const Units height = context.canvas.bounds().h < 720 || flow.width() > 330 ? 108 : 136;
      for (std::size_t place = 0; place < drills_.size(); ++place) {
        const ListedDrill& drill = drills_[place];
        if (draw_drill(context, flow, height, drill.drill, results_[place]))
          context.push(exercise_screen(
              context, drill_set(context.practice_recorder(context.roster.current().id), drill,
                                 fresh_seed())));
      }
    };
    draw_dialog(context, {fmt::format("Drills · {} of {} done", done, drills_.size()), 1060}, body,
                {context.back()});
  }

 private:
  /// A tile of this height has room for one line of results, and grows for more.
  static bool draw_drill(Context& context, Flow& flow, Units height, const Drill& drill,
                         const DrillResults& results) {
    constexpr Units kLine = 20;
    constexpr Units kLongestLine = 186;
    const Canvas& canvas = context.canvas;
    const std::size_t lines = results.lines.size() + (results.waiting.empty() ? 0 : 1);
    const Units results_height = kLine * static_cast<double>(std::max<std::size_t>(lines, 1));
    const Rect rect = flow.next(height - kLine + results_height);
    const bool chosen = context.widgets.tile(rect, drill.name);
    if (!rect.meets(canvas.visible())) return chosen;
    Rect inside = rect.inset(10, 10);
    const Units side = std::min(height - 20, inside.w - 12 - kLongestLine);
    const Rect picture = inside.cut_left(side, 12).cut_top(side);
    const Camera camera = context.painter.picture(picture, 500);
    canvas.clip(picture);
    context.painter.pieces(camera, sprites_of(drill.position.discs));
    canvas.unclip();
    Rect head = inside.cut_top(20);
    std::vector<double> rates;
    for (const int made : results.latest_sets) rates.push_back(rate(made, kSetSize));
    if (rates.size() > 1)
      draw_graph(canvas, head.cut_right(56, 6).inset(3, 0),
                 std::span(rates).last(std::min<std::size_t>(rates.size(), 12)), kGood);
    canvas.name(head, drill.group, Type::small, kQuiet);
    Rect below = inside.cut_bottom(results_height);
    for (const std::string& line : results.lines)
      canvas.text(below.cut_top(kLine), line, Type::small, kGood);
    if (!results.waiting.empty()) canvas.text(below, results.waiting, Type::small, kAccent);
    if (canvas.paragraph_height(inside.w, drill.name, Type::body) <= inside.h) {
      canvas.paragraph(inside, drill.name, Type::body);
    } else {
      canvas.name(inside, drill.name, Type::body);
    }
    return chosen;
  }

  std::vector<ListedDrill> drills_;
  /// For each of those, once they have been read.
  std::vector<DrillResults> results_;
};

}  // namespace

ScreenPtr drills_screen(const Services& services) {
  return std::make_unique<DrillsScreen>(services);
}

}  // namespace crokinole
