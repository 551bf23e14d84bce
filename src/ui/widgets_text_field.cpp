#include <imgui.h>

#include "game/text.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

namespace {

constexpr Units kPadding = 12;

}  // namespace

bool Widgets::text_field(Rect rect, std::string_view label, std::string& text,
                         std::size_t most_bytes, bool start_typing) {
  if (start_typing) {
    focus_ = stops_.size();
    seeking_primary_ = false;
  }
  const State state = item(rect, label, Keys::focus);
  plate(rect, state, Look::plain);
  const auto editing = [&] { return typing_ && typing_->label == label; };
  if (!editing() && (start_typing || (state.activated && input_.device != Device::gamepad))) {
    typing_ = {std::string(label)};
    revealing_ = true;
  }
  const bool entered = editing() && typing_->started && input_.key == "Return";
  // Dear ImGui draws over everything, so a field that has scrolled away is given up.
  const bool hidden = rect.within(canvas_.visible()).h < rect.h - 1;
  if (editing() && (!edit_text(rect, text, most_bytes) || entered || (hidden && typing_->started) ||
                    (input_.has(PointerEvent::Kind::press) && !state.held)))
    typing_.reset();
  const Rect inside = rect.inset(kPadding, 6);
  canvas_.line(inside.at(0, 1), inside.at(1, 1), editing() ? kAccent : kQuiet.faded(0.35));
  if (!editing())
    canvas_.name(inside.inset(0, 4), text.empty() ? std::string(label) : printable(text),
                 Type::body, text.empty() ? kQuiet.faded(0.55) : kText);
  return entered;
}

/// False once Dear ImGui has ended the typing.
bool Widgets::edit_text(Rect rect, std::string& text, std::size_t most_bytes) {
  const auto scaled = [&](Units length) { return static_cast<float>(length * canvas_.scale()); };
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  ImGui::SetNextWindowPos({scaled(rect.x), scaled(rect.y)});
  ImGui::SetNextWindowSize({scaled(rect.w), scaled(rect.h)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {scaled(kPadding), scaled((rect.h - canvas_.height_of(Type::body)) / 2)});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_NavHighlight, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, packed_colour(kText));
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed_colour(kAccent.faded(0.35)));
  ImGui::Begin(
      ("##" + typing_->label).c_str(), nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
  ImGui::PushFont(&canvas_.font(Type::body));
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
  return !std::exchange(typing_->started, active) || active;
}

}  // namespace crokinole
