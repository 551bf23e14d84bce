#include <imgui.h>

#include "src/ui/widgets.hpp"

namespace crokinole {

Widgets::Edit Widgets::edit_text(Rect rect, const Control& control, std::size_t most_bytes) {
  std::string& text = typing_->text;
  const bool entered = typing_->started && input_.key == "Return";
  const auto scaled = [&](Units length) { return static_cast<float>(length * canvas_.scale()); };
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  ImGui::SetNextWindowPos({scaled(rect.x), scaled(rect.y)});
  ImGui::SetNextWindowSize({scaled(rect.w), scaled(rect.h)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(
      ImGuiStyleVar_FramePadding,
      {scaled(kFieldPadding), scaled((rect.h - canvas_.height_of(Type::body)) / 2)});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_NavHighlight, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, packed_colour(kText));
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed_colour(kAccent.faded(0.35)));
  ImGui::Begin(
      ("##" + control.id).c_str(), nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
  ImGui::PushFont(&font_of(Type::body));
  if (!typing_->started) {
    ImGui::SetWindowFocus();
    ImGui::SetKeyboardFocusHere();
    // No key is read until the field can take it.
    lay_out_again();
  }
  std::string buffer = text;
  buffer.resize(std::max(most_bytes, text.size()) + 1);
  ImGui::SetNextItemWidth(scaled(rect.w));
  if (ImGui::InputText("##text", buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll))
    text = buffer.substr(0, buffer.find('\0'));
  const bool active = ImGui::IsItemActive();
  ImGui::PopFont();
  ImGui::End();
  ImGui::PopStyleColor(4);
  ImGui::PopStyleVar(2);
  if (entered) return Edit::entered;
  return !std::exchange(typing_->started, active) || active ? Edit::going_on : Edit::ended;
}

}  // namespace crokinole
