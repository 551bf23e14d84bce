#include "src/career/practice/drill_sets.hpp"
#include "src/platform/system.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

constexpr Units kResultLine = 20;

Units results_height(const DrillResults& results) {
  const std::size_t lines = results.lines.size() + (results.waiting.empty() ? 0 : 1);
  return kResultLine * static_cast<double>(std::max<std::size_t>(lines, 1));
}

void draw_drill(const Ui& ui, Rect rect, const Drill& drill, const DrillResults& results) {
  constexpr Units kLongestLine = 186;
  const Canvas& canvas = ui.canvas;
  if (!rect.meets(canvas.visible())) return;
  Rect inside = rect.inset(10, 10);
  Units words = std::max(kLongestLine, canvas.text_width(results.waiting, Type::small));
  for (const std::string& line : results.lines)
    words = std::max(words, canvas.text_width(line, Type::small));
  const Units side =
      std::clamp(inside.w - 12 - words, 24.0, inside.h - results_height(results) + kResultLine);
  const Rect picture = inside.cut_left(side, 12).cut_top(side);
  const Camera camera = ui.painter.picture(picture, 500);
  canvas.clip(picture);
  ui.painter.pieces(camera, sprites_of(drill.position.discs));
  canvas.unclip();
  Rect head = inside.cut_top(20);
  std::vector<double> rates;
  for (const int made : results.latest_sets) rates.push_back(rate(made, kSetSize));
  if (rates.size() > 1)
    draw_graph(canvas, head.cut_right(56, 6).inset(3, 0),
               std::span(rates).last(std::min<std::size_t>(rates.size(), 12)), kGood);
  canvas.name(head, drill.group, Type::small, kQuiet);
  Rect below = inside.cut_bottom(results_height(results));
  for (const std::string& line : results.lines)
    canvas.text(below.cut_top(kResultLine), line, Type::small, kGood);
  if (!results.waiting.empty()) canvas.text(below, results.waiting, Type::small, kAccent);
  if (canvas.paragraph_height(inside.w, drill.name, Type::body) <= inside.h) {
    canvas.paragraph(inside, drill.name, Type::body);
  } else {
    canvas.name(inside, drill.name, Type::body);
  }
}

class DrillsScreen final : public Screen {
 public:
  explicit DrillsScreen(const Services& services)
      : Screen(services, "drills", Kind::dialog), records_(services.records) {
    for (const ListedDrill& drill : all_drills(services.storage, services.notices))
      tiles_.push_back({drill, worded(drill)});
    read_results();
  }

  void set_covered(bool covered) override {
    if (!covered) read_results();
  }

  Page page(const Viewport& /*viewport*/) override {
    const auto done =
        std::ranges::count_if(tiles_, [](const Tile& each) { return !each.results.lines.empty(); });
    Dialog dialog{.title = tr("Drills · {done} of {all} done", done, tiles_.size()),
                  .width = 1060,
                  .footer = {go.back()}};
    dialog.body.columns(3, 280);
    for (const Tile& tile : tiles_) {
      const auto start = [this, &tile] {
        go.push(exercise_screen, drill_set(records_.practice(), tile.listed, fresh_seed()));
      };
      dialog.body.add(
          {button(verbatim(tile.shown.name), start)
               .known_as(tile.listed.drill.name)
               .with_value(tile.results.lines.empty() ? "" : tile.results.lines.front())
               .with_face([&tile](const Ui& ui, Rect rect) {
                 draw_drill(ui, rect, tile.shown, tile.results);
               })},
          [&tile](const Ui& ui, Flow& flow, std::span<const Control> own) {
            // With room for one line of results, and more if it has them.
            const Units height = ui.canvas.bounds().h < 720 || flow.width() > 330 ? 108 : 136;
            ui.draw(flow.next(height - kResultLine + results_height(tile.results)), own[0]);
          });
    }
    return dialog;
  }

 private:
  struct Tile {
    ListedDrill listed;
    Drill shown;
    DrillResults results;
  };

  void read_results() {
    const Statistics statistics = records_.statistics();
    for (Tile& tile : tiles_) tile.results = results_of(statistics, tile.listed);
  }

  PlayerRecords records_;
  std::vector<Tile> tiles_;
};

}  // namespace

ScreenPtr drills_screen(const Services& services) {
  return std::make_unique<DrillsScreen>(services);
}

}  // namespace crokinole
