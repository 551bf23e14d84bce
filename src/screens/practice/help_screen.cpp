#include "rules/zones.hpp"
#include "src/coach/help_pages.hpp"
#include "src/play/aiming/control_words.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/board/scene_painter.hpp"

namespace crokinole {

namespace {

void draw_help_picture(const Ui& ui, Flow& flow, const HelpPage& page) {
  const Rect window = ui.canvas.bounds();
  const Units size = std::min(flow.width(), window.w < window.h ? 0.36 * window.h : window.h - 130);

  const Camera camera =
      ui.painter.picture(Rect::around(flow.next(size).centre(), size, size), 2 * kBoardRadius + 20);
  BoardScene scene{.discs = sprites_of(page.position.discs)};
  if (page.shot) {
    scene.discs.push_back({page.shot->start, 0});
    mark_arc(scene.under_discs, page.position);
    mark_aim(scene.under_discs, page.position, *page.shot, kPersonHand, {}, AimHelp::whole_result);
  }
  for (const Disc& disc : page.scored ? page.position.discs : Discs())
    scene.labels.push_back(
        {BoardLabel::Place::beside_disc, disc.at,
         std::to_string(disc.at == Vec2(0, 0) ? kTwenty : zone_points(disc.at))});
  paint_scene(ui.canvas, ui.painter, camera, scene);
}

class HelpScreen final : public Screen {
 public:
  explicit HelpScreen(const Services& services)
      : Screen(services, "how-to-play", Kind::dialog),
        settings_(services.settings),
        traits_(services.person().technique.traits()) {}

  Page page(const Viewport& viewport) override {
    const std::vector<HelpPage> pages = help_pages(
        instructions_for({viewport.device, traits_.stroked, traits_.own_error}, settings_));
    const HelpPage& shown = pages[page_];
    const std::size_t count = pages.size();
    Dialog dialog{tr("How to play"), 960, 632};
    dialog.footer = {
        go.back(msg("Close")),
        button(msg("Previous"), [this, count] { page_ = (page_ + count - 1) % count; }),
        page_ + 1 == count ? button(msg("Done"), Look::primary, [this] { go.pop(); })
                           : button(msg("Next"), Look::primary, [this] { ++page_; })};
    Form picture;
    picture.picture([shown](const Ui& ui, Flow& flow) { draw_help_picture(ui, flow, shown); });
    Form words;
    words.caption(tr("{place} of {all}", page_ + 1, count));
    words.text(shown.title, Type::heading, kAccent);
    words.text(shown.text);
    dialog.body.side_by_side(0.5, 260, std::move(picture), std::move(words));
    return {std::move(dialog), kUsualPaints};
  }

 private:
  const Settings& settings_;
  ReleaseTraits traits_;
  std::size_t page_ = 0;
};

}  // namespace

ScreenPtr help_screen(const Services& services) {
  return std::make_unique<HelpScreen>(services);
}

}  // namespace crokinole
