#include <fmt/format.h>

#include "src/app/screens.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/ui/dialog.hpp"
#include "src/words/control_words.hpp"

namespace crokinole {

namespace {

struct Page {
  std::string_view title;
  std::string text;
  Position position;
  std::optional<Shot> shot;
  /// Each disc is labelled with its points.
  bool scored = false;
};

Position with(std::initializer_list<Disc> discs) {
  Position position = opening_position(Mode::singles);
  position.discs = discs;
  return position;
}

Shot shot_at(Degrees place, Vec2 target, MmPerSecond speed) {
  return shot_towards(start_at(Seat::south, to_radians(place)), target, speed);
}

std::vector<Page> pages_for(const Instructions& controls) {
  return {
      {"Scoring",
       "Take turns to flick a disc from your part of the outer line.\n\nThe hole is worth 20, and "
       "that disc is lifted out and is safe. "
       "When all discs are shot, the rings score 15, 10 and 5.\n\nA disc that touches a line takes "
       "the lower value. One on the outer line is out, even if it is knocked back in.",
       with({{{0, 0}, 0}, {{-58, -40}, 1}, {{140, 55}, 0}, {{-215, 130}, 1}, {{92, -178}, 0}}),
       std::nullopt, true},
      {"Taking a shot",
       fmt::format("{}\n\n{}\n\n{} {}\n\nThe pale cone shows where your shots tend to go.",
                   controls.place, controls.aim, controls.weigh, controls.release),
       with({}), shot_at(-4, {0, 0}, 875)},
      {"You must hit",
       "If an opposing disc is on the board, your shot must hit one: directly, off a peg, or "
       "through your own discs.\n\n"
       "If it does not, that is a foul. Your disc comes off, with every disc that it struck and "
       "any 20 that it made.",
       with({{{128, -70}, 1}}), shot_at(22, {136, -70}, 1400)},
      {"Play to the middle",
       "With no opposing disc to hit, your disc, or one that it strikes, must end in the hole, in "
       "the 15 or touching its line.\n\n"
       "So you cannot hide at the edge. Most players go for the 20.",
       with({}), shot_at(8, {26, -40}, 720)},
      {"Winning",
       "The side with more points wins the round. In tournament scoring that is worth 2, and a tie "
       "1, over four rounds.\n\n"
       "The round's last shot is the hammer, and it moves on each round.\n\nWhen ahead, clear the "
       "board. When behind, keep discs on it, behind pegs.",
       with({{{-52, -128}, 0}, {{36, 48}, 1}}), shot_at(4, {50, 46}, 1500)},
  };
}

class HelpScreen final : public Screen {
 public:
  HelpScreen() : Screen("how to play", Kind::dialog) {}

  void draw(Context& context) override {
    const Release release = context.person().technique.release;
    const std::vector<Page> pages = pages_for(instructions_for(
        {context.input.device, release == Release::flick, release != Release::dice},
        context.settings));
    const Page& page = pages[page_];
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
  static void draw_picture(Context& context, Flow& flow, const Page& page) {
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
