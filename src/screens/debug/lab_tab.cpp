#include "src/screens/debug/lab_tab.hpp"

#include <fmt/format.h>

#include "src/coach/spread.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/screens/debug/hands_tab.hpp"

namespace crokinole {

namespace {

/// Plots `rate_by_error`, with numbered axes and a line at the hand as it is.
void plot_rates(const Canvas& canvas, Rect rect, const std::vector<Probability>& rates) {
  rect = draw_card(canvas, rect);
  const Units scale = rect.cut_left(44, 8).x;
  const Units feet = rect.cut_bottom(14, 11).centre().y;
  for (const double rate : {0.0, 0.5, 1.0}) {
    canvas.line(rect.at(0, 1 - rate), rect.at(1, 1 - rate), kOutline);
    canvas.text({scale, rect.at(0, 1 - rate).y - 9, 44, 18}, percent(rate), Type::small, kQuiet,
                Align::right);
  }
  for (int factor = 0; factor <= kWidestScale; ++factor)
    canvas.text(Rect::around({rect.at(factor / kWidestScale, 0).x, feet}, 30, 18),
                fmt::format("{}×", factor), Type::small, kQuiet, Align::centre);
  canvas.line(rect.at(1 / kWidestScale, 0), rect.at(1 / kWidestScale, 1), kQuiet);
  draw_graph(canvas, rect, rates, kAccent);
}

void draw_legend(const Canvas& canvas, Flow& flow, const AimMap& map) {
  constexpr std::size_t kSteps = 32;
  const auto [least, most] = std::ranges::minmax(map.values);
  const Rect bar = flow.next(10, 2);
  for (std::size_t step = 0; step < kSteps; ++step)
    canvas.fill(bar.column(step, kSteps, 0), heat(static_cast<double>(step) / (kSteps - 1)));
  const Rect ends = flow.next(20, 0);
  canvas.text(ends, "Worst aim " + percent(least), Type::small);
  canvas.text(ends, "Best " + percent(most), Type::small, kText, Align::right);
  flow.aside("Your chance of the round with each aim, at this place and power.");
}

}  // namespace

bool LabTab::update(Player player, bool in_view) {
  if (auto curve = curve_job_.take()) curve_ = std::move(*curve);
  if (auto map = map_job_.take()) map_ = std::move(*map);
  if (auto totals = match_job_.take()) match_ = totals;
  const Game& game = presenter_.game();
  if (const RateCurveRequest wanted{game.setup.players[player].hand, game.setup.material};
      in_view && !curve_job_.busy() && std::exchange(curve_for_, wanted) != wanted)
    curve_job_.start(wanted);
  if (show_heat_ && presenter_.aiming() != nullptr && !map_job_.busy()) {
    // The map covers every heading, so only the start and the speed matter.
    const Shot& shot = presenter_.aiming()->shot();
    const AimMapRequest wanted{situation_at(game, game.cursor),
                               {shot.start, {0, std::round(shot.speed())}}};
    if (std::exchange(map_for_, wanted) != wanted) map_job_.start(wanted);
  }
  return curve_job_.busy() || map_job_.busy() || match_job_.busy();
}

void LabTab::draw(DebugControls& controls) {
  Flow& flow = controls.flow;
  controls.choose_player();
  Hand hand = controls.who().hand;
  const bool dice = controls.who().technique.release == Release::dice;
  if (dice) {
    controls.slider(kHandSliders[0], hand.angle);
    controls.slider(kHandSliders[1], hand.speed);
  } else {
    flow.aside(fmt::format("This hand is measured from its shots: ±{:.1f}° and ±{:.0f}%.",
                           hand.angle, 100 * hand.speed));
  }
  flow.columns(2, 150);
  controls.toggle("Cloud of results", show_cloud_);
  // The map points at the best aim, as a hint does.
  if (controls.toggle("Value by aim", show_heat_))
    controls.open.presenter().request(command::MarkAssisted{});
  flow.columns(1);
  if (show_heat_ && !map_.values.empty()) draw_legend(controls.context.canvas, flow, map_);
  plot_rates(controls.context.canvas, flow.next(124, 4), curve_);
  flow.aside("Open 20s, by multiples of this hand's error.");
  if (dice) {
    controls.slider({"On a real board",
                     {5, 95},
                     0,
                     "% open 20s",
                     "How many you sink. Match my game gives you that hand."},
                    real_rate_);
    if (controls.button("Match my game"))
      hand = hand_for_rate(real_rate_ / 100, presenter_.game().setup.material);
    controls.set_hand(hand);
  }
  quick_match_section(controls);
}

void LabTab::quick_match_section(DebugControls& controls) {
  const std::vector<NamedHand> hands = known_hands(controls.context.settings);
  if (controls.context.widgets.choice(controls.flow.next(kRowHeight, 6), "Rival's hand", rival_,
                                      names_of(hands))) {
    match_.reset();
    match_job_.cancel();
  }
  if (controls.button(match_job_.busy() ? "Playing…" : "Quick match", !match_job_.busy())) {
    match_.reset();
    match_job_.start({controls.who().hand, hands[rival_].hand, presenter_.game().setup.material});
  }
  if (match_) {
    controls.flow.text(
        fmt::format("This hand won {} ± {:.0f} of {} rounds.", percent(match_->share(0)),
                    100 * match_->ci95(0), match_->rounds),
        Type::small);
  }
}

void LabTab::mark(Marks& marks) const {
  if (presenter_.aiming() == nullptr) return;
  if (show_heat_ && !map_.values.empty()) {
    const auto [least, most] = std::ranges::minmax(map_.values);
    for (std::size_t i = 0; i < map_.values.size(); ++i) {
      const Vec2 heading = direction_at(map_.headings[i]);
      const double share = progress(map_.values[i], least, std::max(most - least, 1e-9));
      marks.emplace_back(
          mark::Stroke{{map_.start + heading * 110.0, map_.start + heading * (135 + 40 * share)},
                       heat(share),
                       1.4});
    }
  }
  if (!show_cloud_) return;
  for (const Disc& rest : spread_of(situation_at(presenter_.game(), presenter_.game().cursor),
                                    presenter_.aiming()->shot())
                              .rests)
    marks.emplace_back(mark::Spot{rest.at, 2, on_wood(rest.side).faded(0.55)});
}

}  // namespace crokinole
