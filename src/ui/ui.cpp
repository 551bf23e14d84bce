#include "src/ui/ui.hpp"

#include <imgui.h>

#include <cctype>

namespace crokinole {

namespace {

constexpr Units kCardRounding = 13;
constexpr Vec2 kCardPadding{17, 14};

}  // namespace

Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted) {
  canvas.fill(rect, kPanel, kCardRounding);
  canvas.outline(rect, highlighted ? kAccent : kOutline, kCardRounding, highlighted ? 2 : 1);
  return rect.inset(kCardPadding.x, kCardPadding.y);
}

void draw_note(const Canvas& canvas, Rect& area, std::string_view caption, std::string_view text,
               Colour caption_colour) {
  constexpr Units kCaption = 22;
  const Units height = canvas.paragraph_height(area.w - 2 * kCardPadding.x, text, Type::body);
  Rect inside = draw_card(canvas, area.cut_top(height + kCaption + 2 * kCardPadding.y, 12));
  draw_caption(canvas, inside.cut_top(kCaption - 4, 4), caption, caption_colour);
  canvas.paragraph(inside, text, Type::body);
}

void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption, Colour colour) {
  std::string capitals(caption);
  for (char& letter : capitals)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  if (const std::size_t at = capitals.find("20S"); at != std::string::npos) capitals[at + 2] = 's';
  canvas.text(rect, capitals, Type::label, colour);
}

void draw_bar(const Canvas& canvas, Rect rect, double share, Colour colour, Colour track) {
  canvas.fill(rect, track, rect.h / 2);
  if (share > 0.004)
    canvas.fill({rect.x, rect.y, std::max(rect.h, rect.w * std::min(share, 1.0)), rect.h}, colour,
                rect.h / 2);
}

void draw_heading(const Canvas& canvas, Rect& area, std::string_view title,
                  std::string_view subtitle) {
  const Rect first = area.cut_top(30);
  canvas.text(first, title,
              canvas.text_width(title, Type::heading) <= first.w ? Type::heading : Type::strong);
  canvas.text(area.cut_top(22, 14), subtitle, Type::small, kQuiet);
}

Rect draw_dialog(const Canvas& canvas, Units width, Units height, std::string_view title) {
  canvas.fill(canvas.bounds(), Colour::hex(0x070b0b).faded(0.66));
  Rect inside =
      draw_card(canvas, Rect::around(canvas.bounds().centre(), width, height)).inset(13, 12);
  canvas.text(inside.cut_top(34, 16), title, Type::heading);
  return inside;
}

void draw_graph(const Canvas& canvas, Rect rect, std::span<const double> values, Colour colour) {
  const double steps = std::max(1.0, static_cast<double>(values.size()) - 1);
  const auto point = [&](std::size_t i) {
    return rect.at(static_cast<double>(i) / steps, 1 - std::clamp(values[i], 0.0, 1.0));
  };
  for (std::size_t i = 1; i < values.size(); ++i) canvas.line(point(i - 1), point(i), colour, 2);
  if (!values.empty()) canvas.dot(point(values.size() - 1), 3.5, colour);
}

void apply_imgui_theme(const Canvas& canvas) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowRounding = kCardRounding;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 6;
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 6};
  style.ScrollbarSize = 10;
  style.WindowMinSize = {8, 8};
  style.ScaleAllSizes(static_cast<float>(canvas.scale()));
  ImGui::GetIO().ConfigInputTextCursorBlink = false;

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = {static_cast<float>(colour.r), static_cast<float>(colour.g),
                            static_cast<float>(colour.b), static_cast<float>(colour.a)};
    }
  };
  paint(kText, {ImGuiCol_Text});
  paint(kQuiet, {ImGuiCol_TextDisabled});
  paint(kPanel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(kOutline, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab,
                   ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(kControl,
        {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab, ImGuiCol_TableHeaderBg});
  paint(kControl.towards(kWhite, 0.08),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
         ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
  paint(kControl.towards(kAccent, 0.35), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                                          ImGuiCol_TabActive, ImGuiCol_TextSelectedBg});
  paint(kAccent.faded(0.4), {ImGuiCol_SliderGrab});
  paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
                  ImGuiCol_PlotLinesHovered});
}

}  // namespace crokinole
