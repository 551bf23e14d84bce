#include "src/app/table_view.hpp"

#include "ai/sampler.hpp"
#include "src/ui/player_cards.hpp"
#include "src/ui/shot_cards.hpp"

namespace crokinole {

namespace {

PowerReading power_at(const Table& table) {
  PowerReading reading{.open_twenty = twenty_weight(kOuterLine, table.game().setup.material)};
  if (const Aiming* aiming = table.aiming()) {
    reading.open_twenty =
        twenty_weight(glm::length(aiming->shot().start), table.game().setup.material);
    reading.speed = aiming->powered() ? aiming->shot().speed() : 0;
    if (const std::optional<Shot>& last = table.last_shot(table.shown().position.player()))
      reading.last = last->speed();
  }
  return reading;
}

}  // namespace

TableOptions measuring(Roster& roster, bool instant_replays) {
  return {.instant_replays = instant_replays,
          .measure = [&roster](const Game& game) { return measure_last_turn(roster, game); }};
}

PerSide<Vec2> homes_off_the_board(const Camera& camera) {
  const Vec2 home = left_of(camera.far_side(1.2 * kBoardRadius));
  return {home, home, home, home};
}

bool TableView::update(Context& context, Table& table, const std::optional<Camera>& camera,
                       bool with_odds) {
  const Settings& settings = context.settings;
  if (camera)
    context.speaker.play(table.update({context.input, *camera, settings, context.elapsed}),
                         *camera);
  const bool wanted =
      table.aiming() != nullptr && with_odds && (settings.live_odds || table.hints().shot());
  if (!wanted) odds_.clear();
  const bool working = wanted && odds_.update(situation_at(table.game(), table.game().cursor),
                                              table.aiming()->shot());
  return working || table.moving(settings) || !camera;
}

void TableView::draw_scores(Context& context, const Table& table, Rect area, const RoomView* room) {
  const GameSetup& setup = table.game().setup;
  const Side own = lineup_of(setup.format.mode).side[table.viewer()];
  CardsReading reading{setup, table.shown(), own, table.shooter(),
                       table.phase() == Phase::Kind::watching};
  for (Player player = 0; room != nullptr && player < room->seats.size(); ++player) {
    const Presence presence = room->seats[player].presence;
    reading.elsewhere[player] = presence != Presence::bot && !room->owns(player);
    reading.absent[player] = presence == Presence::away || presence == Presence::gone;
  }
  homes_ = draw_player_cards(context, area, reading);
}

BoardScene TableView::scene(const Context& context, const Table& table,
                            const Camera& camera) const {
  PerSide<Vec2> homes = homes_off_the_board(camera);
  if (homes_)
    std::ranges::transform(*homes_, homes.begin(),
                           [&](Vec2 point) { return camera.unproject(point); });
  return table.scene(context.settings, homes);
}

std::string_view TableView::shot_label(const Context& context, const Table& table) {
  return table.manner(context.input.device, context.settings).timed ? "Hold to shoot" : "Shoot";
}

void TableView::follow_button(const Context& context, Table& table, const Shot& shot,
                              Widgets::Holding holding) {
  using Holding = Widgets::Holding;
  constexpr Aiming::Holder kButton{Aiming::Holder::Kind::button};
  const bool timed = table.manner(context.input.device, context.settings).timed;
  if (holding == (timed ? Holding::begun : Holding::let_go)) table.play(shot, kButton);
  if (holding == Holding::let_go) table.release(kButton);
  if (holding == Holding::no && table.aiming() != nullptr && table.aiming()->held_by(kButton.kind))
    table.let_go();
}

void TableView::draw_coaching(Context& context, Table& table, Flow& flow, Detail detail) const {
  const Hints& hints = table.hints();
  if (const std::optional<Shot> hint = hints.shot())
    follow_button(
        context, table, *hint,
        draw_advice(context, flow, hints.advice(), hints.chosen(), shot_label(context, table),
                    detail != Detail::full, detail != Detail::figures));
  // The button may have just played the shot.
  if (!odds_.shown() || table.aiming() == nullptr) return;
  draw_odds(context.canvas, flow, *odds_.shown(),
            hints.shot() ? std::optional(hints.advice().front().appraisal) : std::nullopt,
            detail != Detail::full, !table.single_shot());
}

void TableView::draw_power_line(Context& context, const Table& table, Flow& flow) {
  Flow line(context.canvas, flow.next(kLeastPullPad, 0));
  draw_pull_pad(context.canvas, line, power_at(table), "");
}

void TableView::draw_bare_power(Context& context, const Table& table, Flow& flow) {
  if (table.aiming() != nullptr) draw_power_row(context.canvas, flow.next(24, 0), power_at(table));
}

void TableView::draw_finger(const Ui& ui, const Table& table) {
  // Wider than a fingertip.
  constexpr Units kRing = 26;
  const Pull* pull = table.aiming() != nullptr ? table.aiming()->pointer().finger() : nullptr;
  if (pull == nullptr) return;
  const Vec2 anchor = pull->anchor();
  const Colour colour = table.aiming()->powered() ? (pull->fine() ? kGood : kAccent) : kText;
  ui.canvas.ring(anchor, kRing, colour.faded(0.6), 2);
  if (glm::length(pull->back()) > kRing)
    ui.canvas.dashes(anchor - kRing * glm::normalize(pull->back()), anchor - pull->back(),
                     colour.faded(0.6), 2);
}

void TableView::draw_power(Context& context, const Table& table, Flow& flow, bool brief) const {
  PowerReading reading = power_at(table);
  if (!brief) return draw_power_card(context.canvas, flow, reading);
  // Where only one fits, a pointer that is not yet pulling needs the prompt more than the power.
  const bool pointing =
      context.input.device == Device::mouse || context.input.device == Device::touch;
  if (pointing && flow.room() < 2 * kLeastPullPad - 8 && table.aiming() != nullptr &&
      !table.aiming()->under_way())
    reading.speed.reset();
  // The gauge round the disc also shows the power, so this gives way to what cannot scroll off.
  if (flow.room() >= kLeastPullPad)
    draw_pull_pad(context.canvas, flow, reading,
                  table.prompt(context.input.device, context.settings));
}

}  // namespace crokinole
