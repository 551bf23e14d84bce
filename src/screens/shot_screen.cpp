#include "src/coach/words/game_words.hpp"
#include "src/play/replay.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game_view.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// A shot that came in a link.
class ShotScreen final : public Screen {
 public:
  explicit ShotScreen(const SharedShot& shot)
      : Screen("shot", Kind::page), game_(shot.game), replay_(game_) {}

  bool update(Context& context) override {
    // The page has only just opened, and the eye needs a moment to find the board.
    constexpr Seconds kFirstLook = 1;
    if ((shown_for_ += context.elapsed) > kFirstLook)
      context.speaker.play(replay_.update(context.elapsed, slow_ ? 0.3 : 1),
                           camera().value_or(Camera()));
    return replay_.playing();
  }

  [[nodiscard]] CameraWish camera_wish(const Context& /*context*/) const override {
    return {before().seat()};
  }

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 340, .second = 0, .panel_share = 0.22});
    const Camera& camera = draw_board(context, page);
    paint(context,
          replay_.scene(true, homes_off_the_board(camera), context.settings.reduced_motion));
    page.heading("A shared shot",
                 "Played by " + printable(game_.setup.players[before().player()].name, 30));
    page.panels(
        [&](Flow& flow) {
          draw_buttons(context.widgets, flow,
                       {{"Watch again", [&] { replay_.show(game_.cursor); }},
                        {"Try it", [&] { try_it(context); }, Look::primary}},
                       2);
          context.widgets.toggle(flow.next(), "Slow motion", slow_);
          flow.text(ruling_words(game_.setup, before(), game_.tree.turn(game_.cursor).ruling));
        },
        {}, {view_button(context), context.back("Leave")});
  }

 private:
  [[nodiscard]] const Position& before() const { return game_.tree.match(kRoot).position; }

  void try_it(Context& context) const {
    GameSetup setup = setup_from(before(), context.person());
    setup.format = game_.setup.format;
    setup.material = game_.tree.turn(game_.cursor).material;
    context.push(game_screen(context, Game(setup), {.practice = true}));
  }

  Game game_;
  Replay replay_;
  Seconds shown_for_ = 0;
  bool slow_ = false;
};

}  // namespace

ScreenPtr shot_screen(const SharedShot& shot) {
  return std::make_unique<ShotScreen>(shot);
}

}  // namespace crokinole
