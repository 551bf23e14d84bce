#include "tests/screens/layout_check.hpp"

#include "tests/support/made_up_language.hpp"

#include <fmt/format.h>
#include "src/scene/contrast.hpp"
#include "src/scene/finishes.hpp"

namespace crokinole {

namespace {

constexpr Units kLeastText = 12;
constexpr Units kRounding = 0.75;

bool inside(Rect rect, Rect outer) {
  return outer.inset(-kRounding, -kRounding).holds(rect.at(0, 0)) &&
         outer.inset(-kRounding, -kRounding).holds(rect.at(1, 1));
}

bool overlap(Rect a, Rect b) {
  return a.inset(kRounding, kRounding).meets(b.inset(kRounding, kRounding));
}

/// In a pane that scrolls, a thing may be above or below what is seen, but never to a side of it.
bool reachable(Rect rect, Rect clip, Rect window) {
  const bool scrolls = clip.h < window.h;
  return inside(clip, window) && inside(scrolls ? Rect{rect.x, clip.y, rect.w, 0} : rect, clip);
}

void check_texts(const ScreenHost& app, std::vector<std::string>& faults) {
  const Canvas& canvas = app.canvas();
  for (const WrittenText& text : canvas.written()) {
    const auto fault = [&](const std::string& what) {
      faults.push_back(fmt::format("\"{}\" {}", text.text, what));
    };
    if (text.size * canvas.scale() < kLeastText) fault("is too small");
    if (text.cut || !reachable(text.rect, text.clip, canvas.bounds())) fault("is cut off");
    for (const WrittenText& other : canvas.written()) {
      if (&other < &text && other.layer == text.layer &&
          overlap(text.rect.within(text.clip), other.rect.within(other.clip)))
        fault(fmt::format("lies on \"{}\"", other.text));
    }
  }
}

/// Against the cloth or the wood of every finish, with whatever was drawn between.
void check_contrast(const ScreenHost& app, std::vector<std::string>& faults) {
  const Canvas& canvas = app.canvas();
  const bool dialog = app.top().kind() >= Screen::Kind::dialog;
  for (const WrittenText& text : canvas.written()) {
    // The rings' values are marks on the wood. Other words that are not opaque are fading, or dead.
    const bool on_wood = text.colour.r == kInk.r;
    if ((dialog && text.layer < canvas.layer() - 1) || (!on_wood && text.colour.a < 1) ||
        !text.rect.meets(text.clip))
      continue;
    for (const FinishFacts& finish : kFinishFacts) {
      Colour under = on_wood ? finish.surface.mean() : finish.cloth;
      for (const Plate& plate : std::span(canvas.plates()).first(on_wood ? 0 : text.plates)) {
        if (plate.rect.holds(text.over))
          under = under.towards({plate.colour.r, plate.colour.g, plate.colour.b}, plate.colour.a);
      }
      if (const double ratio = contrast(text.colour, under);
          ratio < (on_wood ? kMarkContrast : kTextContrast)) {
        faults.push_back(fmt::format("\"{}\" has a contrast of {:.2f}", text.text, ratio));
        break;
      }
    }
  }
}

void check_targets(const ScreenHost& app, std::vector<std::string>& faults) {
  const Canvas& canvas = app.canvas();
  const std::vector<Widgets::Placed>& items = app.widgets().placed();
  // The notices come last, in a layer of their own.
  const int layer = canvas.layer() - 1;
  const std::optional<Camera>& camera = app.top().camera();
  const bool spills = app.top().board().spills() || app.top().board().gliding();
  for (const Widgets::Placed& item : items) {
    const auto fault = [&](const std::string& what) {
      faults.push_back(fmt::format("[{}] {}", item.id, what));
    };
    const Rect seen = item.rect.within(item.clip);
    if (std::min(item.rect.w, item.rect.h) * canvas.scale() < kLeastTarget - 0.01)
      fault("is too small");
    if (!reachable(item.rect, item.clip, canvas.bounds()) || item.clip.h < kLeastTarget)
      fault("is cut off");
    if (camera && !spills && seen.w > 0 && seen.h > 0 && camera->shows_surface_in(seen))
      fault("lies on the board");
    for (const Widgets::Placed& other : items) {
      if (&other < &item && overlap(seen, other.rect.within(other.clip)))
        fault(fmt::format("lies on [{}]", other.id));
    }
    for (const WrittenText& text : canvas.written()) {
      if (text.layer == layer && overlap(seen, text.rect.within(text.clip)) &&
          !inside(text.rect, item.rect))
        fault(fmt::format("lies partly on \"{}\"", text.text));
    }
  }
  if (!camera || spills) return;
  // The title's board is a picture, which may run off the window.
  const Millimetres needed =
      app.top().name() == "title" ? kHoleRadius : kSurfaceRadius + kDiscDiameter;
  if (!inside(camera->box_of({0, 0}, needed, 0), canvas.bounds()))
    faults.emplace_back("the board is cut off");
  for (const Rect& notice : app.notices().cards()) {
    if (camera->shows_surface_in(notice)) faults.emplace_back("a notice lies on the board");
  }
}

}  // namespace

std::vector<std::string> layout_faults(const ScreenHost& app) {
  std::vector<std::string> faults;
  check_texts(app, faults);
  check_contrast(app, faults);
  check_targets(app, faults);
  return faults;
}

std::vector<std::string> english_left(ScreenHost& app, std::string_view own_words) {
  std::vector<std::string> texts;
  for (const WrittenText& text : app.canvas().written()) texts.push_back(text.text);
  const Page page = app.page();
  for (const Control* control : page.controls())
    texts.insert(texts.end(), {control->label, control->value});
  std::erase_if(texts, [&](const std::string& text) {
    for (auto word = text.begin();
         (word = std::find_if(word, text.end(), is_english_letter)) != text.end();) {
      const auto end = std::find_if_not(word, text.end(), is_english_letter);
      if (end - word > 1 && own_words.find(std::string(word, end)) == std::string_view::npos)
        return false;
      word = end;
    }
    return true;
  });
  return texts;
}

}  // namespace crokinole
