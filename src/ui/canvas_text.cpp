#include "src/ui/canvas.hpp"

#include <imgui.h>
#include <cfloat>
#include <utility>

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

void Canvas::at_usual_size(const std::function<void()>& draw) const {
  const double enlargement = std::exchange(enlargement_, 1);
  draw();
  enlargement_ = enlargement;
}

float Canvas::font_size(Font font) const {
  return static_cast<float>(std::round(font.height * pixels_per_unit()) / density_);
}

Units Canvas::width_in(std::string_view text, Font font) const {
  Units width = 0;
  while (!text.empty()) {
    const auto [run, in_font] = first_run(text, font.type);
    width += in_font ? font_of(font.type)
                               .CalcTextSizeA(font_size(font), FLT_MAX, 0, run.data(),
                                              run.data() + run.size())
                               .x /
                           scale_
                     : graphics_->lettering_width(run) * font.height;
    text.remove_prefix(run.size());
  }
  return width;
}

std::size_t Canvas::fitting(Units width, std::string_view text, Font font) const {
  std::size_t end = 0;
  while (end < text.size() && width_in(text.substr(0, next_letter(text, end)), font) <= width)
    end = next_letter(text, end);
  return end;
}

void Canvas::put_line(Rect rect, std::string_view text, Font font, Colour colour, Align align,
                      bool cut) const {
  if (text.empty()) return;
  const Units width = width_in(text, font);
  const Vec2 corner(rect.x + (rect.w - width) * static_cast<double>(index_of(align)) / 2,
                    rect.centre().y - font.height / 2);
  const Units size = font_size(font) / scale_ / kLineHeightInEms;
  const Vec2 middle = corner + Vec2(width, font.height) / 2.0;
  written_.push_back({std::string(text), Rect::around(middle, width, size), clips_.back(), size,
                      cut, layer_, colour, plates_.size(), middle});
  for (Vec2 at = corner; !text.empty();) {
    const auto [run, in_font] = first_run(text, font.type);
    text.remove_prefix(run.size());
    const Rect box{at.x, at.y, in_font && text.empty() ? 0 : width_in(run, font), font.height};
    const Vec2 pixel = glm::round(at * scale_);
    if (in_font) {
      ImGui::GetBackgroundDrawList()->AddText(
          &font_of(font.type), font_size(font),
          {static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, packed_colour(colour),
          run.data(), run.data() + run.size());
    } else if (box.meets(visible())) {
      image(graphics_->lettering(run), {0, 0, 1, 1}, box, 0, colour);
    }
    at.x = box.right();
  }
}

bool Canvas::fits_in(Rect rect, std::string_view text, Font font) const {
  if (width_in(text, font) <= rect.w + 0.5) return true;
  const std::vector<std::string_view> lines = wrap(rect.w, text, font);
  const bool whole_words = lines.size() == 2 && lines[0].size() + lines[1].size() < text.size();
  return whole_words && 2 * font.height <= rect.h;
}

bool Canvas::fits(Rect rect, std::string_view text, Type type) const {
  return fits_in(rect, text, unenlarged(type));
}

void Canvas::put_lines(Rect rect, std::string_view text, Font font, Colour colour,
                       Align align) const {
  if (width_in(text, font) <= rect.w + 0.5) return put_line(rect, text, font, colour, align, false);
  Rect both = Rect::around(rect.centre(), rect.w, 2 * font.height);
  for (const std::string_view line : wrap(rect.w, text, font))
    put_line(both.cut_top(font.height), line, font, colour, align, false);
}

bool Canvas::put_enlarged(Rect rect, std::string_view text, Type type, Colour colour,
                          Align align) const {
  constexpr Units kStep = 2;
  for (Font font{type, std::min(height_of(type), rect.h)}; font.height > unenlarged(type).height;
       font.height -= kStep) {
    if (!fits_in(rect, text, font)) continue;
    put_lines(rect, text, font, colour, align);
    return true;
  }
  return false;
}

void Canvas::fit_text(Rect rect, std::string_view text, Type type, Colour colour, Align align,
                      bool may_cut) const {
  speak(rect, text);
  if (put_enlarged(rect, text, type, colour, align)) return;
  while (type > Type::small && width_in(text, unenlarged(type)) > rect.w + 0.5)
    type = static_cast<Type>(index_of(type) - 1);
  const Font font = unenlarged(type);
  if (fits_in(rect, text, font)) return put_lines(rect, text, font, colour, align);
  const std::string shortened =
      std::string(text.substr(0, fitting(rect.w - width_in("…", font), text, font))) + "…";
  put_line(rect, shortened, font, colour, align, !may_cut);
}

std::vector<std::string_view> Canvas::wrap(Units width, std::string_view text, Font font) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto word_end = [&](std::size_t from) {
      return std::min(text.find_first_of(" \n", from), text.size());
    };
    std::size_t end = word_end(0);
    if (width_in(text.substr(0, end), font) > width) {
      // A word too long for any line, such as a path, is broken.
      end = std::max(next_letter(text, 0), fitting(width, text, font));
      lines.push_back(text.substr(0, end));
      text.remove_prefix(end);
      continue;
    }
    while (end < text.size() && text[end] == ' ' &&
           width_in(text.substr(0, word_end(end + 1)), font) <= width)
      end = word_end(end + 1);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

void Canvas::paragraph(Rect rect, std::string_view text, Type type, Colour colour,
                       Align align) const {
  speak(Rect(rect).cut_top(height_of(type)), text);
  for (const std::string_view line : wrap(rect.w, text, font_for(type)))
    put_line(rect.cut_top(kLeading * height_of(type)), line, font_for(type), colour, align, false);
}

Units Canvas::paragraph_height(Units width, std::string_view text, Type type) const {
  return kLeading * height_of(type) * static_cast<double>(wrap(width, text, font_for(type)).size());
}

}  // namespace crokinole
