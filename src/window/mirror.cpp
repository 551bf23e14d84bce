#include "src/window/mirror.hpp"

#include "game/json_writer.hpp"

namespace crokinole {

namespace {

Json mirrored(const Control& control) {
  Json json{{"id", control.id},
            {"role", kRoleNames[control.role.index()]},
            {"label", control.label},
            {"value", control.value},
            {"enabled", control.enabled()},
            {"selected", control.look == Look::selected}};
  if (const auto* toggle = std::get_if<role::Toggle>(&control.role)) json["on"] = toggle->on;
  if (const auto* field = std::get_if<role::TextField>(&control.role))
    json["high"] = field->most_bytes;
  if (const auto* number = std::get_if<role::Number>(&control.role))
    json.update({{"now", number->now}, {"low", number->low}, {"high", number->high}, {"step", 1}});
  if (const auto* slider = std::get_if<role::Slider>(&control.role))
    json.update({{"now", slider->now},
                 {"low", slider->range.low},
                 {"high", slider->range.high},
                 {"step", slider->step}});
  if (const auto* choice = std::get_if<role::Choice>(&control.role)) {
    // One with nothing chosen is a button that opens a list.
    if (!choice->chosen) json["role"] = "button";
    json["now"] = choice->chosen.value_or(0);
    for (const Message& option : choice->options) json["options"].push_back(tr(option));
  }
  return json;
}

}  // namespace

Json mirror_of(ScreenHost& app) {
  if (!app.settings().screen_reader) return {};
  const Page page = app.page();
  Json json{{"screen", app.top().name()},
            {"title", page.title()},
            {"dialog", app.top().kind() >= Screen::Kind::dialog},
            {"scanning", app.settings().scan_time > 0},
            {"focus", app.widgets().focused()},
            {"parts", Json::array()},
            {"news", Json::array()},
            {"answer", page.answer()}};
  for (const auto& [text, is_control] : app.canvas().spoken()) {
    const Control* control = is_control ? control_with_id(page.controls(), text) : nullptr;
    if (control != nullptr && !std::holds_alternative<role::Spot>(control->role))
      json["parts"].push_back(mirrored(*control));
    if (!is_control && text != page.title())
      json["parts"].push_back({{"role", "text"}, {"label", text}});
  }
  for (const NoticeBoard::Notice& notice : app.notices().showing())
    json["news"].push_back(notice.text);
  for (const std::string& words : page.news()) json["news"].push_back(words);
  return json;
}

}  // namespace crokinole
