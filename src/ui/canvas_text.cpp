#include "src/ui/canvas.hpp"

#include <imgui.h>
#include <cfloat>

namespace crokinole {

namespace {

constexpr double kLeading = 1.14;

/// Where the letter after the one at `at` starts.
std::size_t next_letter(std::string_view text, std::size_t at) {
  do {
    ++at;
  } while (at < text.size() && (text[at] & 0xc0) == 0x80);
  return at;
}

}  // namespace

float Canvas::font_size(Type type) const {
  return static_cast<float>(std::round(height_of(type) * pixels_per_unit()) / density_);
}

Units Canvas::text_width(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  return font_of(type)
             .CalcTextSizeA(font_size(type), FLT_MAX, 0, text.data(), text.data() + text.size())
             .x /
         scale_;
}

std::size_t Canvas::fitting(Units width, std::string_view text, Type type) const {
  std::size_t end = 0;
  while (end < text.size() && text_width(text.substr(0, next_letter(text, end)), type) <= width)
    end = next_letter(text, end);
  return end;
}

void Canvas::put_line(Rect rect, std::string_view text, Type type, Colour colour, Align align,
                      bool cut) const {
  if (text.empty()) return;
  const Units width = text_width(text, type);
  const Vec2 corner(rect.x + (rect.w - width) * static_cast<double>(index_of(align)) / 2,
                    rect.centre().y - height_of(type) / 2);
  const Vec2 pixel = glm::round(corner * scale_);
  ImGui::GetBackgroundDrawList()->AddText(
      &font_of(type), font_size(type), {static_cast<float>(pixel.x), static_cast<float>(pixel.y)},
      packed_colour(colour), text.data(), text.data() + text.size());
  const Units size = font_size(type) / scale_ / kLineHeightInEms;
  written_.push_back({std::string(text),
                      Rect::around(corner + Vec2(width, height_of(type)) / 2.0, width, size),
                      clips_.back(), size, cut, layer_});
}

bool Canvas::fits(Rect rect, std::string_view text, Type type) const {
  if (text_width(text, type) <= rect.w + 0.5) return true;
  const std::vector<std::string_view> lines = wrap(rect.w, text, type);
  const bool whole_words = lines.size() == 2 && lines[0].size() + lines[1].size() < text.size();
  return whole_words && 2 * height_of(type) <= rect.h;
}

void Canvas::fit_text(Rect rect, std::string_view text, Type type, Colour colour, Align align,
                      bool may_cut) const {
  const auto on_one_line = [&] { return text_width(text, type) <= rect.w + 0.5; };
  while (type > Type::small && !on_one_line()) type = static_cast<Type>(index_of(type) - 1);
  if (on_one_line()) return put_line(rect, text, type, colour, align, false);

  if (fits(rect, text, type)) {
    Rect both = Rect::around(rect.centre(), rect.w, 2 * height_of(type));
    for (const std::string_view line : wrap(rect.w, text, type))
      put_line(both.cut_top(height_of(type)), line, type, colour, align, false);
    return;
  }
  const std::string shortened =
      std::string(text.substr(0, fitting(rect.w - text_width("…", type), text, type))) + "…";
  put_line(rect, shortened, type, colour, align, !may_cut);
}

std::vector<std::string_view> Canvas::wrap(Units width, std::string_view text, Type type) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto word_end = [&](std::size_t from) {
      return std::min(text.find_first_of(" \n", from), text.size());
    };
    std::size_t end = word_end(0);
    if (text_width(text.substr(0, end), type) > width) {
      // A word too long for any line, such as a path, is broken.
      end = std::max(next_letter(text, 0), fitting(width, text, type));
      lines.push_back(text.substr(0, end));
      text.remove_prefix(end);
      continue;
    }
    while (end < text.size() && text[end] == ' ' &&
           text_width(text.substr(0, word_end(end + 1)), type) <= width)
      end = word_end(end + 1);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

void Canvas::paragraph(Rect rect, std::string_view text, Type type, Colour colour,
                       Align align) const {
  for (const std::string_view line : wrap(rect.w, text, type))
    put_line(rect.cut_top(kLeading * height_of(type)), line, type, colour, align, false);
}

Units Canvas::paragraph_height(Units width, std::string_view text, Type type) const {
  return kLeading * height_of(type) * static_cast<double>(wrap(width, text, type).size());
}

}  // namespace crokinole
