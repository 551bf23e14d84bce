#include <fmt/core.h>
#include <imgui.h>

#include <cmath>

#include "game/text.hpp"
#include "src/app/debug/debug_panel.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

/// Plots `rate_by_error`, with numbered axes and a line at the hand as it is.
void plot_rates(const Canvas& canvas, const std::vector<Probability>& rates) {
  constexpr Units kHeight = 74;
  const std::vector<float> curve(rates.begin(), rates.end());
  const ImVec2 label = ImGui::CalcTextSize("100% ");
  ImGui::Indent(label.x);
  ImGui::PlotLines(
      "##rates", curve.data(), static_cast<int>(curve.size()), 0, nullptr, 0, 1,
      {ImGui::GetContentRegionAvail().x, static_cast<float>(kHeight * canvas.scale())});
  ImGui::Unindent(label.x);

  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const float padding = ImGui::GetStyle().FramePadding.x;
  const ImU32 colour = ImGui::GetColorU32(ImGuiCol_TextDisabled);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const float rate : {0.0F, 0.5F, 1.0F}) {
    list.AddText({low.x - label.x, std::lerp(high.y - label.y, low.y, rate)}, colour,
                 percent(double{rate}).c_str());
  }
  for (int factor = 0; factor <= kWidestScale; ++factor) {
    const std::string text = fmt::format("{}×", factor);
    const float x =
        std::lerp(low.x + padding, high.x - padding, static_cast<float>(factor / kWidestScale));
    list.AddText({x - ImGui::CalcTextSize(text.c_str()).x / 2, high.y}, colour, text.c_str());
    if (factor == 1) list.AddLine({x, low.y}, {x, high.y}, colour);
  }
  ImGui::Dummy({0, label.y - ImGui::GetStyle().ItemSpacing.y});
}

}  // namespace

const std::vector<Probability>& DebugPanel::rate_curve(Context& context, const Play& play) {
  if (auto curve = curve_worker_.take()) curve_ = std::move(*curve);
  const std::pair wanted(play.game().setup.players[player_].hand, play.game().setup.material);
  if (!curve_worker_.busy() && std::exchange(curve_for_, wanted) != wanted) {
    curve_worker_.start(
        [wanted](const std::stop_token&) { return rate_by_error(wanted.first, wanted.second); });
  }
  context.moving = context.moving || curve_worker_.busy();
  return curve_;
}

void DebugPanel::lab_tab(Context& context, Play& play) {
  choose_player(play);
  Hand hand = play.game().setup.players[player_].hand;
  debug_slider(context, "Angle", hand.angle, {0, 8}, "%.2f°");
  debug_slider(context, "Speed", hand.speed, {0, 0.4}, "%.3f");
  debug_check(context, "Cloud of results", show_cloud_);
  ImGui::SameLine();
  debug_check(context, "Value by aim", show_heat_);

  plot_rates(context.canvas, rate_curve(context, play));
  debug_text("Open 20s, by multiples of this hand's error.", true);

  ImGui::Separator();
  debug_slider(context, "On a real board", real_rate_, {5, 95}, "%.0f%% open 20s");
  if (debug_button(context, "Match my game"))
    hand = hand_for_rate(real_rate_ / 100, play.game().setup.material);
  set_hand(play, hand);
  ImGui::Separator();
  quick_match_section(context, play);
}

void DebugPanel::quick_match_section(Context& context, const Play& play) {
  const std::vector<NamedHand> hands = known_hands(context.settings);
  if (debug_button(context, "Quick match")) {
    match_.reset();
    match_worker_.start([own = play.game().setup.players[player_].hand,
                         rival = hands[rival_ % hands.size()].hand,
                         material = play.game().setup.material](const std::stop_token& stop) {
      return quick_match(own, rival, material, stop);
    });
  }
  ImGui::SameLine();
  if (debug_button(context, "Next rival")) {
    ++rival_;
    match_.reset();
    match_worker_.cancel();
  }
  if (auto totals = match_worker_.take()) match_ = totals;
  context.moving = context.moving || match_worker_.busy();

  const std::string rival = printable(hands[rival_ % hands.size()].name, 20);
  if (!match_)
    return debug_text(fmt::format("{} the hand \"{}\"",
                                  match_worker_.busy() ? "Playing" : "This hand against", rival),
                      true);
  debug_text(fmt::format("This hand won {} ± {:.0f} of {} rounds against \"{}\".",
                         percent(match_->share(0)), 100 * match_->ci95(0), match_->rounds, rival));
}

void DebugPanel::draw_lab_overlays(Context& context, const Play& play) const {
  if (!play.aiming || play.phase() != Phase::Kind::aiming) return;
  const BoardView& view = play.view;
  if (show_heat_ && !map_.values.empty()) {
    const auto [least, most] = std::ranges::minmax(map_.values);
    for (std::size_t i = 0; i < map_.values.size(); ++i) {
      const Vec2 heading = direction_at(map_.headings[i]);
      const double share = progress(map_.values[i], least, std::max(most - least, 1e-9));
      context.canvas.line(view.to_canvas(map_.start + heading * 110.0),
                          view.to_canvas(map_.start + heading * (135 + 40 * share)), heat(share),
                          view.size_of(1.4));
    }
  }
  if (!show_cloud_) return;
  for (const Disc& rest : spread_of(play.situation(), play.aiming->shot).rests) {
    context.canvas.fill(Rect::around(view.to_canvas(rest.at), 4, 4),
                        kSidePaint[rest.side].faded(0.55));
  }
}

}  // namespace crokinole
