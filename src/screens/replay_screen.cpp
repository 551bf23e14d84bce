#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/play/replay.hpp"
#include "src/screens/open_game.hpp"
#include "src/ui/tree_view.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::array<double, 4> kSpeeds{0.1, 0.3, 1, 2};

class ReplayScreen final : public Screen {
 public:
  explicit ReplayScreen(OpenGame& game)
      : Screen("replay", Kind::page), open_(game), replay_(game.game()) {}

  bool update(Context& context) override {
    context.speaker.play(replay_.update(context.elapsed, kSpeeds[speed_]),
                         camera().value_or(Camera()));
    return replay_.playing();
  }

  [[nodiscard]] CameraWish camera_wish(const Context& /*context*/) const override {
    return {open_.presenter().seat_to_face()};
  }

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 380, .second = 0, .panel_share = 0.26});
    context.painter.set_paints(open_.paints(context.roster));
    const Camera& camera = draw_board(context, page);
    paint(context,
          replay_.scene(trails_, homes_off_the_board(camera), context.settings.reduced_motion));
    const auto& [standing, position] = replay_.before();
    page.heading("Replay",
                 fmt::format("{} · shot {} of {} · {}", round_name(standing.round, standing.stage),
                             replay_.index() + 1, replay_.line().size(),
                             printable(open_.game().setup.players[position.player()].name, 20)));
    const std::string ruling =
        ruling_words(open_.game().setup, position, replay_.tree().turn(replay_.node()).ruling);
    page.footnote(ruling);
    page.panels([&](Flow& flow) { draw_transport(context, flow); },
                [&](Flow& flow) {
                  draw_variations(context, flow);
                  if (!page.wide()) flow.aside(ruling);
                },
                {view_button(context), context.back(page.wide() ? "Back to the game" : "Back")});
  }

 private:
  void draw_transport(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    draw_buttons(
        widgets, flow,
        {{"Previous", [&] { replay_.step(-1); }},
         {replay_.playing() ? "Pause" : "Play", [&] { replay_.toggle_playing(); }, Look::primary},
         {"Next", [&] { replay_.step(1); }}},
        3, kLeastTarget);
    double place = replay_.place();
    const Range whole = replay_.scrubber();
    if (widgets.slider(flow.next(), "Scrubber", place, whole, (whole.high - whole.low) / 50))
      replay_.scrub_to(place);
    const auto closing = [&](bool retry) {
      return [this, &context, retry] {
        context.pop();
        if (retry) return open_.presenter().retry(replay_.node(), GamePresenter::Then::play_on);
        open_.presenter().go_to(replay_.node(), GamePresenter::Then::play_on);
      };
    };
    if (open_.help().tuning)
      draw_buttons(widgets, flow,
                   {{"Retry this shot", closing(true)}, {"Play on from here", closing(false)}}, 2);
    if (widgets.button(flow.next(), "Share this shot…",
                       enabled_if(!replay_.tree().turn(replay_.node()).forfeited())))
      context.push(share_screen(shared_shot(open_.game(), replay_.node())));
    Replay::Span span = replay_.span();
    if (widgets.choose(flow.next(), "Show", span,
                       std::array<std::string_view, 3>{"This shot", "This round", "The game"}))
      replay_.set_span(span);
    widgets.choose(flow.next(), "Speed", speed_,
                   std::array<std::string_view, 4>{"A tenth", "Slow", "Real time", "Double"});
    widgets.toggle(flow.next(), "Trails", trails_);
  }

  void draw_variations(Context& context, Flow& flow) {
    const GameTree& tree = replay_.tree();
    const std::vector<NodeId> tries = tree.children(tree.parent(replay_.node()));
    auto chosen =
        static_cast<std::size_t>(std::ranges::find(tries, replay_.node()) - tries.begin());
    if (context.widgets.one_of(flow.next(), "Try", chosen, tries.size()))
      replay_.show(tries[chosen]);
    if (const std::optional<NodeId> clicked =
            draw_tree_view(context, flow, tree, replay_.line(), replay_.index()))
      replay_.show(*clicked);
  }

  OpenGame& open_;
  Replay replay_;
  bool trails_ = true;
  std::size_t speed_ = 2;
};

}  // namespace

ScreenPtr replay_screen(OpenGame& game) {
  return std::make_unique<ReplayScreen>(game);
}

}  // namespace crokinole
