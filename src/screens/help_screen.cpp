#include <fmt/format.h>

#include "src/coach/help_pages.hpp"
#include "src/play/aiming/control_words.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class HelpScreen final : public Screen {
 public:
  HelpScreen() : Screen("how to play", Kind::dialog) {}

  void draw(Context& context) override {
    const Release release = context.person().technique.release;
    const std::vector<HelpPage> pages = help_pages(instructions_for(
        {context.input.device, release == Release::flick, release != Release::dice},
        context.settings));
    const HelpPage& page = pages[page_];
    const auto words = [&](Flow& flow) {
      flow.caption(fmt::format("{} of {}", page_ + 1, pages.size()));
      flow.text(page.title, Type::heading, kAccent);
      flow.text(page.text);
    };
    const auto body = [&](Flow& flow) {
      flow.side_by_side(
          0.5, 260, [&](Flow& half) { draw_picture(context, half, page); }, words);
    };
    const bool last = page_ + 1 == pages.size();
    draw_dialog(context, {"How to play", 960, 632}, body,
                {context.back("Close"),
                 {"Previous", [&] { page_ = (page_ + pages.size() - 1) % pages.size(); }},
                 last ? Button{"Done", [&] { context.pop(); }, Look::primary}
                      : Button{"Next", [&] { ++page_; }, Look::primary}});
  }

 private:
  static void draw_picture(Context& context, Flow& flow, const HelpPage& page) {
    const Rect window = context.canvas.bounds();
    const Units size =
        std::min(flow.width(), window.w < window.h ? 0.36 * window.h : window.h - 130);
    context.painter.set_paints(kUsualPaints);
    const Camera camera = context.painter.picture(
        Rect::around(flow.next(size).centre(), size, size), 2 * kBoardRadius + 20);
    BoardScene scene{.discs = sprites_of(page.position.discs)};
    if (page.shot) {
      scene.discs.push_back({page.shot->start, 0});
      mark_arc(scene.under_discs, page.position);
      mark_aim(scene.under_discs, page.position, *page.shot, kPersonHand, {},
               AimHelp::whole_result);
    }
    for (const Disc& disc : page.scored ? page.position.discs : Discs())
      scene.labels.push_back(
          {BoardLabel::Place::beside_disc, disc.at,
           std::to_string(disc.at == Vec2(0, 0) ? kTwenty : zone_points(disc.at))});
    paint_scene(context.canvas, context.painter, camera, scene);
  }

  std::size_t page_ = 0;
};

}  // namespace

ScreenPtr help_screen() {
  return std::make_unique<HelpScreen>();
}

}  // namespace crokinole
