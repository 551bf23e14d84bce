#include "src/coach/words/game_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/play/presentation.hpp"
#include "src/play/replay.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/tree_view.hpp"

namespace crokinole {

namespace {

constexpr std::array<double, 4> kSpeeds{0.1, 0.3, 1, 2};

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(const Services& services, OpenGame& game)
      : Screen(services, "replay", Kind::page),
        settings_(services.settings),
        speaker_(services.speaker),
        open_(game),
        replay_(game.game()) {}

  bool update(const Input& /*input*/, Seconds elapsed) override {
    speaker_.play(replay_.update(elapsed, kSpeeds[speed_]), camera().value_or(Camera()));
    return replay_.playing();
  }
  [[nodiscard]] CameraWish camera_wish(View /*view*/) const override {
    return {seat_to_face(open_.presenter())};
  }

  Page page(const Viewport& viewport) override {
    const GameSetup& setup = open_.game().setup;
    const auto& [standing, position] = replay_.before();
    BoardPage page{{viewport, {.first = 380, .second = 0, .panel_share = 0.26}},
                   [this](const PerSide<Vec2>& homes) {
                     return replay_.scene(trails_, homes, settings_.reduced_motion);
                   },
                   tr("Replay"),
                   tr("{round} · shot {place} of {all} · {name}",
                      round_name(standing.round, standing.stage), replay_.index() + 1,
                      replay_.line().size(), name_of(setup.players[position.player()], 20))};
    page.footnote = turn_words(setup, position, replay_.tree().turn(replay_.node()));
    add_transport(page.first);
    add_variations(page.second);
    if (!page.layout.wide()) page.second.aside(page.footnote);
    page.buttons = {view_button(settings_, viewport.view),
                    go.back(page.layout.wide() ? msg("Back to the game") : msg("Back"))};
    return {std::move(page), open_.paints()};
  }

 private:
  void go_on_from_here(bool retry) {
    go.pop();
    if (retry) return open_.presenter().retry(replay_.node(), GamePresenter::Then::play_on);
    open_.presenter().go_to(replay_.node(), GamePresenter::Then::play_on);
  }

  void add_transport(Form& form) {
    form.buttons({button(msg("Previous"), [this] { replay_.step(-1); }),
                  button(replay_.playing() ? msg("Pause") : msg("Play it"), Look::primary,
                         [this] { replay_.toggle_playing(); })
                      .known_as("play-or-pause"),
                  button(msg("Next"), [this] { replay_.step(1); })},
                 3, kLeastTarget);
    const Range whole = replay_.scrubber();
    form.add(slider(msg("Scrubber"), replay_.place(), whole, (whole.high - whole.low) / 50, "",
                    [this](double place) { replay_.scrub_to(place); }));
    if (open_.status().help.tuning)
      form.buttons({button(msg("Retry this shot"), [this] { go_on_from_here(true); }),
                    button(msg("Play on from here"), [this] { go_on_from_here(false); })},
                   2);
    form.add(button(msg("Share this shot…"),
                    enabled_if(!replay_.tree().turn(replay_.node()).forfeited()),
                    [this] { go.push(share_screen, shared_shot(open_.game(), replay_.node())); }));
    form.add(choice(msg("Show"), {msg("This shot"), msg("This round"), msg("The game")},
                    index_of(replay_.span()), [this](std::size_t span) {
                      replay_.set_span(static_cast<Replay::Span>(span));
                    }));
    form.add(choice(msg("Speed"),
                    {msg("A tenth"), msg("Slow"), msg("Real time"), msg("Twice as fast")}, speed_));
    form.add(toggle(msg("Trails"), trails_));
  }

  void add_variations(Form& form) {
    const GameTree& tree = replay_.tree();
    const std::vector<NodeId> tries = tree.children(tree.parent(replay_.node()));
    form.add(one_of(msg("Try"), place_in(tries, replay_.node()), tries.size(),
                    [this, tries](std::size_t chosen) { replay_.show(tries[chosen]); }));
    add_tree_view(form, tree, replay_.line(), replay_.index(),
                  [this](NodeId node) { replay_.show(node); });
  }

  Settings& settings_;
  SoundOutput& speaker_;
  OpenGame& open_;
  Replay replay_;
  bool trails_ = true;
  std::size_t speed_ = 2;
};

}  // namespace

ScreenPtr replay_screen(const Services& services, OpenGame& game) {
  return std::make_unique<ReplayScreen>(services, game);
}

}  // namespace crokinole
