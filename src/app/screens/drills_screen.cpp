#include <fmt/format.h>

#include "src/app/screens.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/ui/dialog.hpp"
#include "src/words/player_words.hpp"

namespace crokinole {

namespace {

class DrillsScreen final : public Screen {
 public:
  explicit DrillsScreen(const Services& services)
      : Screen("drills", Kind::dialog),
        drills_(all_drills(services.storage, services.notices)),
        footing_(footing_of(services.person().technique, services.person().hand)) {}

  void set_covered(bool /*covered*/) override { stale_ = true; }

  bool update(Context& context) override {
    if (std::exchange(stale_, false))
      statistics_ = load_statistics(context.storage, context.notices, context.roster.current().id);
    return false;
  }

  void draw(Context& context) override {
    const auto done = std::ranges::count_if(
        drills_, [&](const ListedDrill& each) { return !result_of(each).empty(); });
    const auto body = [&](Flow& flow) {
      flow.columns(3, 280);
      const Units height = context.canvas.bounds().h < 720 || flow.width() > 330 ? 108 : 136;
      for (const ListedDrill& drill : drills_) {
        if (draw_drill(context, flow.next(height), drill))
          context.push(exercise_screen(
              context, drill_set(context.pupil(context.roster.current().id), drill, fresh_seed())));
      }
    };
    draw_dialog(context, {fmt::format("Drills · {} of {} done", done, drills_.size()), 1060}, body,
                {context.back()});
  }

 private:
  [[nodiscard]] std::string result_of(const ListedDrill& drill) const {
    if (const std::vector<int> sets = sets_made(statistics_, drill, footing_); !sets.empty())
      return fmt::format("{} of {}, best {}", sets.back(), kSetSize, std::ranges::max(sets));
    if (const std::optional<int> tries = drill.fewest_tries(statistics_, footing_))
      return tries == 1 ? "Done first time" : fmt::format("Done in {} tries", *tries);
    for (const Footing other : kFootings) {
      if (const std::optional<int> tries = drill.fewest_tries(statistics_, other))
        return fmt::format("In {}{}", *tries, kFootingSuffixes[index_of(other)]);
    }
    return "";
  }

  bool draw_drill(Context& context, Rect rect, const ListedDrill& listed) const {
    const Canvas& canvas = context.canvas;
    const Drill& drill = listed.drill;
    const bool chosen = context.widgets.tile(rect, drill.name);
    if (!rect.meets(canvas.visible())) return chosen;
    Rect inside = rect.inset(10, 10);
    const Rect picture = inside.cut_left(inside.h, 12);
    const Camera camera = context.painter.picture(picture, 500);
    canvas.clip(picture);
    context.painter.pieces(camera, sprites_of(drill.position.discs));
    canvas.unclip();
    Rect head = inside.cut_top(20);
    std::vector<double> rates;
    for (const int made : sets_made(statistics_, listed, footing_))
      rates.push_back(rate(made, kSetSize));
    if (rates.size() > 1)
      draw_graph(canvas, head.cut_right(56, 6).inset(3, 0),
                 std::span(rates).last(std::min<std::size_t>(rates.size(), 12)), kGood);
    canvas.name(head, drill.group, Type::small, kQuiet);
    const Rect result = inside.cut_bottom(20);
    canvas.text(result, result_of(listed), Type::small,
                !rates.empty() || listed.fewest_tries(statistics_, footing_) ? kGood : kQuiet);
    if (canvas.paragraph_height(inside.w, drill.name, Type::body) <= inside.h) {
      canvas.paragraph(inside, drill.name, Type::body);
    } else {
      canvas.name(inside, drill.name, Type::body);
    }
    return chosen;
  }

  std::vector<ListedDrill> drills_;
  Footing footing_;
  Statistics statistics_;
  bool stale_ = true;
};

}  // namespace

ScreenPtr drills_screen(const Services& services) {
  return std::make_unique<DrillsScreen>(services);
}

}  // namespace crokinole
