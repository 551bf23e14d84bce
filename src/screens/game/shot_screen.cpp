#include "src/coach/words/ruling_words.hpp"
#include "src/play/replay.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void try_shared_shot(const Services& services, const Game& shared) {
  GameSetup setup = setup_from(shared.tree.match(kRoot).position, services.person());
  setup.format = shared.setup.format;
  setup.material = shared.tree.turn(shared.cursor).material;
  services.go.push(game_screen, Game(setup), GameOptions{.practice = true});
}

/// A shot that came in a link.
class ShotScreen final : public Screen {
 public:
  ShotScreen(const Services& services, const SharedShot& shot)
      : Screen(services, "shot", Kind::page),
        settings_(services.settings),
        speaker_(services.speaker),
        game_(shot.game),
        replay_(game_) {}

  bool update(const Input& /*input*/, Seconds elapsed) override {
    // The page has only just opened, and the eye needs a moment to find the board.
    constexpr Seconds kFirstLook = 1;
    if ((shown_for_ += elapsed) > kFirstLook)
      speaker_.play(replay_.update(elapsed, slow_ ? 0.3 : 1), camera().value_or(Camera()));
    return replay_.playing();
  }
  [[nodiscard]] CameraWish camera_wish(View /*view*/) const override { return {before().seat()}; }

  Page page(const Viewport& viewport) override {
    BoardPage page{{viewport, {.first = 340, .second = 0, .panel_share = 0.22}},
                   [this](const PerSide<Vec2>& homes) {
                     return replay_.scene(true, homes, settings_.reduced_motion);
                   },
                   tr("A shared shot"),
                   tr("Played by {name}", name_of(game_.setup.players[before().player()], 30))};
    page.first.buttons(
        {button(msg("Watch again"), [this] { replay_.show(game_.cursor); }),
         button(msg("Try it"), Look::primary, [this] { go.run(try_shared_shot, game_); })},
        2);
    page.first.add(toggle(msg("Slow motion"), slow_));
    page.first.text(ruling_words(game_.setup, before(), game_.tree.turn(game_.cursor).ruling));
    page.buttons = {view_button(settings_, viewport.view), go.back(msg("Leave"))};
    return page;
  }

 private:
  [[nodiscard]] const Position& before() const { return game_.tree.match(kRoot).position; }

  Settings& settings_;
  SoundOutput& speaker_;
  Game game_;
  Replay replay_;
  Seconds shown_for_ = 0;
  bool slow_ = false;
};

}  // namespace

ScreenPtr shot_screen(const Services& services, const SharedShot& shot) {
  return std::make_unique<ShotScreen>(services, shot);
}

}  // namespace crokinole
