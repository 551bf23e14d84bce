#include "src/app/debug/debug_panel.hpp"

#include <imgui.h>

#include "game/json_writer.hpp"

namespace crokinole {

namespace {

void reserve_last_item(Context& context, const char* label) {
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  const double scale = context.canvas.scale();
  context.widgets.reserve({low.x / scale, low.y / scale, size.x / scale, size.y / scale}, label);
}

/// The shot being aimed, or else the last one as it was executed.
std::optional<Json> request_to_copy(const Play& play, bool last) {
  const Game& game = play.game();
  if (!last)
    return play.aiming ? std::optional(shoot_request(game.match().position, play.aiming->shot,
                                                     game.setup.material))
                       : std::nullopt;
  if (game.cursor == kRoot || game.tree.turn(game.cursor).forfeited()) return std::nullopt;
  const Turn& turn = game.tree.turn(game.cursor);
  return shoot_request(game.tree.before(game.cursor).position, turn.executed, turn.material);
}

}  // namespace

bool debug_slider(Context& context, const char* label, double& value, Range range,
                  const char* format, bool logarithmic) {
  const double before = value;
  ImGui::SetNextItemWidth(static_cast<float>(196 * context.canvas.scale()));
  ImGui::SliderScalar(
      label, ImGuiDataType_Double, &value, &range.low, &range.high, format,
      ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  reserve_last_item(context, label);
  // A number can be typed in, and "nan" is one.
  if (!std::isfinite(value)) value = before;
  return value != before;
}

bool debug_button(Context& context, const char* label) {
  const bool pressed = ImGui::Button(label);
  reserve_last_item(context, label);
  return pressed;
}

void debug_check(Context& context, const char* label, bool& value) {
  ImGui::Checkbox(label, &value);
  reserve_last_item(context, label);
}

void debug_text(const std::string& text, bool quiet) {
  ImGui::PushStyleColor(ImGuiCol_Text,
                        ImGui::GetStyleColorVec4(quiet ? ImGuiCol_TextDisabled : ImGuiCol_Text));
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

Colour heat(double share) {
  constexpr Colour kCold = Colour::hex(0x2c4fb0);
  constexpr Colour kMild = Colour::hex(0xf5e04a);
  constexpr Colour kHot = Colour::hex(0xd21f12);
  return share < 0.5 ? kCold.towards(kMild, 2 * share) : kMild.towards(kHot, 2 * share - 1);
}

void DebugPanel::time_controls(Context& context, Play& play) const {
  if (debug_button(context, play.time_scale > 0 ? "Pause" : "Resume"))
    play.time_scale = play.time_scale > 0 ? 0 : 1;
  ImGui::SameLine();
  if (debug_button(context, "Step")) {
    play.time_scale = 0;
    play.step = 1.0 / 120;
  }
  ImGui::SameLine();
  const bool slow = play.time_scale > 0 && play.time_scale < 1;
  if (debug_button(context, slow ? "Full speed" : "Slow motion")) play.time_scale = slow ? 1 : 0.15;
}

void DebugPanel::table_tab(Context& context, Play& play) const {
  Material material = play.game().setup.material;
  debug_slider(context, "Friction", material.friction, kFrictionRange, "%.3f", true);
  debug_slider(context, "Disc restitution", material.disc_restitution, kRestitutionRange, "%.2f");
  debug_slider(context, "Peg restitution", material.peg_restitution, kRestitutionRange, "%.2f");
  if (debug_button(context, "Reset the table")) material = {};
  if (material != play.game().setup.material) play.tune(command::SetMaterial{material});
  debug_text("Changes apply from the next shot, and are stored with its turn.", true);

  ImGui::Separator();
  debug_text("Copy as a request for crokinole shoot:");
  for (const bool last : {false, true}) {
    const std::optional<Json> request = request_to_copy(play, last);
    ImGui::BeginDisabled(!request);
    if (debug_button(context, last ? "The last shot" : "The aimed shot") && request) {
      ImGui::SetClipboardText(one_line(*request).c_str());
      context.notices.emplace_back("The request is on the clipboard.");
    }
    ImGui::EndDisabled();
    if (!last) ImGui::SameLine();
  }
}

void DebugPanel::frame(Context& context, Play& play, Rect rect) {
  const auto scaled = [&](Units length) {
    return static_cast<float>(length * context.canvas.scale());
  };
  if (!std::exchange(opened_, true)) player_ = only_person(play.game().setup).value_or(0);
  context.widgets.reserve(rect, "Debug panel");
  ImGui::SetNextWindowPos({scaled(rect.x), scaled(rect.y)});
  ImGui::SetNextWindowSize({scaled(rect.w), scaled(rect.h)});
  ImGui::Begin("Debug", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  time_controls(context, play);
  const auto tab = [&](const char* label, const auto& contents) {
    const bool open = ImGui::BeginTabItem(label);
    reserve_last_item(context, label);
    if (!open) return;
    contents();
    ImGui::EndTabItem();
  };
  if (ImGui::BeginTabBar("tabs")) {
    tab("Hands", [&] { hands_tab(context, play); });
    tab("Table", [&] { table_tab(context, play); });
    tab("Bot", [&] { bot_tab(context, play); });
    tab("Error lab", [&] { lab_tab(context, play); });
    ImGui::EndTabBar();
  }
  // Tab goes through targets at the board, and must not also start typing in a slider.
  if (!ImGui::IsAnyItemActive() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
      !ImGui::IsAnyMouseDown() && !ImGui::IsWindowHovered())
    ImGui::SetWindowFocus(nullptr);
  ImGui::End();

  if (std::optional<AimMap> map = map_worker_.take()) map_ = std::move(*map);
  if (show_heat_ && play.aiming && play.phase() == Phase::Kind::aiming && !map_worker_.busy()) {
    // The map covers every heading, so only the start and the speed matter.
    const std::pair wanted(play.situation(), Shot{play.aiming->shot.start,
                                                  {0, std::round(play.aiming->shot.speed())}});
    if (std::exchange(map_for_, wanted) != wanted)
      map_worker_.start(
          [wanted](const std::stop_token&) { return map_aims(wanted.first, wanted.second); });
  }
  context.moving = context.moving || map_worker_.busy();
}

void DebugPanel::draw_overlays(Context& context, const Play& play) const {
  draw_bot_overlays(context, play);
  draw_lab_overlays(context, play);
}

}  // namespace crokinole
