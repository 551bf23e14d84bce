#include "src/screens/debug/lab_tab.hpp"

#include <fmt/format.h>

#include "src/coach/spread.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/scene/easing.hpp"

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
                tr("{times}×", factor), Type::small, kQuiet, Align::centre);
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
  canvas.text(ends, tr("Worst aim {chance}", percent(least)), Type::small);
  canvas.text(ends, tr("Best {chance}", percent(most)), Type::small, kText, Align::right);
  flow.aside(tr("Your chance of the round with each aim, at this place and power."));
}

}  // namespace

bool LabTab::update(bool in_view) {
  if (auto curve = curve_job_.take()) curve_ = std::move(*curve);
  if (auto map = map_job_.take()) map_ = std::move(*map);
  if (auto totals = match_job_.take()) match_ = totals;
  const Game& game = presenter_.game();
  if (const RateCurveRequest wanted{tuner_.who().hand, game.setup.material};
      in_view && !curve_job_.busy() && std::exchange(curve_for_, wanted) != wanted)
    curve_job_.start(wanted);
  if (show_heat_ && presenter_.aiming() != nullptr && !map_job_.busy()) {
    // The map covers every heading, so only the start and the speed matter.
    const Shot& shot = presenter_.aiming()->shot();
    const AimMapRequest wanted{situation_at(game, game.cursor),
                               {shot.start, {0, std::round(shot.speed())}}};
    if (std::exchange(map_for_, wanted) != wanted) map_job_.start(wanted);
  }
  if (const Aiming* aiming = presenter_.aiming(); show_cloud_ && aiming != nullptr) {
    const std::pair wanted(situation_at(game, game.cursor), aiming->shot());
    if (std::exchange(cloud_for_, wanted) != wanted)
      cloud_ = spread_of(wanted.first, wanted.second).rests;
  }
  return curve_job_.busy() || map_job_.busy() || match_job_.busy();
}

void LabTab::fill(Form& form) {
  tuner_.choose_player(form);
  const Hand& hand = tuner_.who().hand;
  const bool dice = !tuner_.who().technique.traits().own_error;
  if (dice) {
    tuner_.sliders.add_in_pairs(form, {tuner_.hand_slider(0), tuner_.hand_slider(1)});
  } else {
    form.aside(tr("This hand is measured from its shots: ±{angle:.1f}° and ±{weight:.0f}%.",
                  hand.angle, 100 * hand.speed));
  }
  form.columns(2, 150);
  add_row(form, toggle(msg("Cloud of results"), show_cloud_));
  add_row(form, toggle(msg("Value by aim"), show_heat_, [this](bool shown) {
            show_heat_ = shown;
            // The map points at the best aim, as a hint does.
            presenter_.request(command::MarkAssisted{});
          }));
  form.columns(1);
  form.picture([this](const Ui& ui, Flow& flow) {
    if (show_heat_ && !map_.values.empty()) draw_legend(ui.canvas, flow, map_);
    plot_rates(ui.canvas, flow.next(124, 4), curve_);
  });
  form.aside(tr("Open 20s, by multiples of this hand's error."));
  if (dice) {
    tuner_.sliders.add(form,
                       {msgid("On a real board"),
                        {5, 95},
                        0,
                        kPercentSign,
                        msgid("How many open 20s you sink. Match my game gives you that hand.")},
                       real_rate_, sets(real_rate_));
    add_row(form, button(msg("Match my game"), [this] {
              tuner_.set_hand(hand_for_rate(real_rate_ / 100, presenter_.game().setup.material));
            }));
  }
  add_quick_match(form);
}

void LabTab::add_quick_match(Form& form) {
  const KnownHands known = known_hands(tuner_.settings);
  const Hand rival = known.hands[std::min(rival_, known.hands.size() - 1)];
  add_row(form, choice(msg("Rival's hand"), known.names, rival_, [this](std::size_t index) {
            rival_ = index;
            match_.reset();
            match_job_.cancel();
          }));
  const auto play = [this, rival] {
    match_.reset();
    match_job_.start({tuner_.who().hand, rival, presenter_.game().setup.material});
  };
  add_row(form, button(match_job_.busy() ? msg("Playing…") : msg("Quick match"),
                       enabled_if(!match_job_.busy()), play));
  if (match_)
    form.text(tr("This hand won {share} ± {doubt:.0f} of {rounds} rounds.",
                 percent(match_->share(0)), 100 * match_->ci95(0), match_->rounds),
              Type::small);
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
  for (const Disc& rest : cloud_)
    marks.emplace_back(mark::Spot{rest.at, 2, on_wood(rest.side).faded(0.55)});
}

}  // namespace crokinole
