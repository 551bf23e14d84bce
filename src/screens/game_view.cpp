#include "src/screens/game_view.hpp"

#include "ai/sampler.hpp"
#include "src/ui/player_cards.hpp"
#include "src/ui/shot_cards.hpp"

namespace crokinole {

namespace {

PowerReading power_at(const GamePresenter& presenter) {
  PowerReading reading{.open_twenty = twenty_weight(kOuterLine, presenter.game().setup.material)};
  if (const Aiming* aiming = presenter.aiming()) {
    reading.open_twenty =
        twenty_weight(glm::length(aiming->shot().start), presenter.game().setup.material);
    reading.speed = aiming->powered() ? aiming->shot().speed() : 0;
    if (const std::optional<Shot>& last = presenter.last_shot(presenter.shown().position.player()))
      reading.last = last->speed();
  }
  return reading;
}

}  // namespace

PresenterOptions measuring(Roster& roster, bool instant_replays) {
  return {.instant_replays = instant_replays,
          .measure = [&roster](const Game& game) { return measure_last_turn(roster, game); }};
}

PerSide<Vec2> homes_off_the_board(const Camera& camera) {
  const Vec2 home = left_of(camera.far_side(1.2 * kBoardRadius));
  return {home, home, home, home};
}

bool GameView::update(Context& context, GamePresenter& presenter,
                      const std::optional<Camera>& camera, bool with_odds) {
  const Settings& settings = context.settings;
  if (camera)
    context.speaker.play(presenter.update({context.input, *camera, settings, context.elapsed}),
                         *camera);
  const bool wanted = presenter.aiming() != nullptr && with_odds &&
                      (settings.live_odds || presenter.hints().shot());
  if (!wanted) odds_.clear();
  const bool working =
      wanted && odds_.update(situation_at(presenter.game(), presenter.game().cursor),
                             presenter.aiming()->shot());
  return working || presenter.moving(settings) || !camera;
}

void GameView::draw_scores(Context& context, const GamePresenter& presenter, Rect area,
                           const RoomView* room) {
  const GameSetup& setup = presenter.game().setup;
  const Side own = lineup_of(setup.format.mode).side[presenter.viewer()];
  CardsReading reading{setup, presenter.shown(), own, presenter.shooter(),
                       presenter.phase() == Phase::Kind::watching};
  for (Player player = 0; room != nullptr && player < room->seats.size(); ++player) {
    const Presence presence = room->seats[player].presence;
    reading.elsewhere[player] = presence != Presence::bot && !room->owns(player);
    reading.absent[player] = presence == Presence::away || presence == Presence::gone;
  }
  homes_ = draw_player_cards(context, area, reading);
}

BoardScene GameView::scene(const Context& context, const GamePresenter& presenter,
                           const Camera& camera) const {
  PerSide<Vec2> homes = homes_off_the_board(camera);
  if (homes_)
    std::ranges::transform(*homes_, homes.begin(),
                           [&](Vec2 point) { return camera.unproject(point); });
  return presenter.scene(context.settings, homes);
}

std::string_view GameView::shot_label(const Context& context, const GamePresenter& presenter) {
  return presenter.method(context.input.device, context.settings).timed ? "Hold to shoot" : "Shoot";
}

void GameView::follow_button(const Context& context, GamePresenter& presenter, const Shot& shot,
                             Widgets::Holding holding) {
  using Holding = Widgets::Holding;
  constexpr Aiming::Holder kButton{Aiming::Holder::Kind::button};
  const bool timed = presenter.method(context.input.device, context.settings).timed;
  if (holding == (timed ? Holding::begun : Holding::let_go)) presenter.play(shot, kButton);
  if (holding == Holding::let_go) presenter.release(kButton);
  if (holding == Holding::no && presenter.aiming() != nullptr &&
      presenter.aiming()->held_by(kButton.kind))
    presenter.let_go();
}

void GameView::draw_coaching(Context& context, GamePresenter& presenter, Flow& flow,
                             Detail detail) const {
  const Hints& hints = presenter.hints();
  if (const std::optional<Shot> hint = hints.shot())
    follow_button(
        context, presenter, *hint,
        draw_advice(context, flow, hints.advice(), hints.chosen(), shot_label(context, presenter),
                    detail != Detail::full, detail != Detail::figures));
  // The button may have just played the shot.
  if (!odds_.shown() || presenter.aiming() == nullptr) return;
  draw_odds(context.canvas, flow, *odds_.shown(),
            hints.shot() ? std::optional(hints.advice().front().appraisal) : std::nullopt,
            detail != Detail::full, !presenter.single_shot());
}

void GameView::draw_power_line(Context& context, const GamePresenter& presenter, Flow& flow) {
  Flow line(context.canvas, flow.next(kLeastPullPad, 0));
  draw_pull_pad(context.canvas, line, power_at(presenter), "");
}

void GameView::draw_bare_power(Context& context, const GamePresenter& presenter, Flow& flow) {
  if (presenter.aiming() != nullptr)
    draw_power_row(context.canvas, flow.next(24, 0), power_at(presenter));
}

void GameView::draw_finger(const Ui& ui, const GamePresenter& presenter) {
  // Wider than a fingertip.
  constexpr Units kRing = 26;
  const Pull* pull =
      presenter.aiming() != nullptr ? presenter.aiming()->pointer().finger() : nullptr;
  if (pull == nullptr) return;
  const Vec2 anchor = pull->anchor();
  const Colour colour = presenter.aiming()->powered() ? (pull->fine() ? kGood : kAccent) : kText;
  ui.canvas.ring(anchor, kRing, colour.faded(0.6), 2);
  if (glm::length(pull->back()) > kRing)
    ui.canvas.dashes(anchor - kRing * glm::normalize(pull->back()), anchor - pull->back(),
                     colour.faded(0.6), 2);
}

void GameView::draw_power(Context& context, const GamePresenter& presenter, Flow& flow,
                          bool brief) const {
  PowerReading reading = power_at(presenter);
  if (!brief) return draw_power_card(context.canvas, flow, reading);
  // Where only one fits, a pointer that is not yet pulling needs the prompt more than the power.
  const bool pointing =
      context.input.device == Device::mouse || context.input.device == Device::touch;
  if (pointing && flow.room() < 2 * kLeastPullPad - 8 && presenter.aiming() != nullptr &&
      !presenter.aiming()->under_way())
    reading.speed.reset();
  // The gauge round the disc also shows the power, so this gives way to what cannot scroll off.
  if (flow.room() >= kLeastPullPad)
    draw_pull_pad(context.canvas, flow, reading,
                  presenter.prompt(context.input.device, context.settings));
}

}  // namespace crokinole
