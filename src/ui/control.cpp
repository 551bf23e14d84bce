#include "src/ui/control.hpp"

#include <algorithm>

namespace crokinole {

Control Control::known_as(std::string name) && {
  id = std::move(name);
  return std::move(*this);
}

Control Control::with_value(std::string shown) && {
  value = std::move(shown);
  return std::move(*this);
}

Control Control::with_face(Face drawing) && {
  face = std::move(drawing);
  return std::move(*this);
}

Control Control::focused_if(bool first) && {
  starts_focused = first;
  return std::move(*this);
}

Control Control::as_back(bool back) && {
  std::get<role::Button>(role).back = back;
  return std::move(*this);
}

Control Control::without_label() && {
  std::get<role::Choice>(role).shows_label = false;
  return std::move(*this);
}

Control Control::when_done(Setter<bool> done, bool starts_typing) && {
  auto& field = std::get<role::TextField>(role);
  field.done = std::move(done);
  field.starts_typing = starts_typing;
  return std::move(*this);
}

Control Control::on_enter(Callback action, bool starts_typing) && {
  const auto done = [action = std::move(action)](bool entered) {
    if (entered) action();
  };
  return std::move(*this).when_done(done, starts_typing);
}

Control make_control(const Message& label, ControlRole role, std::string value) {
  return {in_english(label), std::move(role), tr(label), std::move(value)};
}

Control button(const Message& label, Look look, Callback press) {
  Control control = make_control(label, role::Button{std::move(press)});
  control.look = look;
  return control;
}

Control button(const Message& label, Callback press) {
  return button(label, Look::plain, std::move(press));
}

Controls option_buttons(const Options& options, std::size_t chosen,
                        const Setter<std::size_t>& set) {
  Controls buttons;
  for (std::size_t index = 0; index < options.size(); ++index)
    buttons.push_back(
        button(options[index], selected_if(index == chosen), [set, index] { set(index); }));
  return buttons;
}

Control toggle(const Message& label, bool on, Setter<bool> set) {
  return make_control(label, role::Toggle{on, std::move(set)}, on ? tr("On") : tr("Off"));
}

Control choice(const Message& label, Options options, std::size_t chosen, Setter<std::size_t> set) {
  chosen = std::min(chosen, options.size() - 1);
  std::string shown = tr(options[chosen]);
  return make_control(label, role::Choice{std::move(options), chosen, std::move(set)},
                      std::move(shown));
}

Control menu(const Message& label, Options options, Setter<std::size_t> pick) {
  return make_control(label, role::Choice{std::move(options), std::nullopt, std::move(pick)});
}

Control number(const Message& label, int now, int low, int high, Setter<int> set) {
  return make_control(label, role::Number{now, low, high, std::move(set)}, std::to_string(now));
}

Control one_of(const Message& label, std::size_t index, std::size_t count,
               Setter<std::size_t> set) {
  return number(label, static_cast<int>(index) + 1, 1, static_cast<int>(count),
                [set = std::move(set)](int place) { set(static_cast<std::size_t>(place - 1)); })
      .with_value(tr("{place} of {all}", index + 1, count));
}

Control slider(const Message& label, double now, Range range, double step, std::string shown,
               Setter<double> set) {
  return make_control(label, role::Slider{now, range, step, std::move(set)}, std::move(shown));
}

Control text_field(const Message& label, const std::string& text, std::size_t most_bytes,
                   Setter<std::string> set) {
  return make_control(label, role::TextField{most_bytes, std::move(set)}, text);
}

}  // namespace crokinole
