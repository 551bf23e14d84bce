#include "src/screens/screens.hpp"

namespace crokinole {

ScreenPtr list_screen(const Services& services, OpenList list, Setter<std::size_t> pick) {
  Navigator& go = services.go;
  Dialog dialog{.title = list.label, .width = 420, .footer = {go.back(msg("Cancel"))}};
  if (std::ranges::all_of(list.options,
                          [](const Message& option) { return tr(option).size() <= 3; }))
    dialog.body.columns(6, kLeastTarget);
  for (std::size_t index = 0; index < list.options.size(); ++index) {
    const Callback press = go.closing([pick, index] { pick(index); });
    const auto face = [words = tr(list.options[index])](const Ui& ui, Rect rect) {
      ui.canvas.name(rect.inset(4, 0), words, Type::body, kText, Align::centre);
    };
    const bool chosen = index == list.chosen;
    dialog.body.add(
        button(list.options[index], selected_if(chosen), press).with_face(face).focused_if(chosen));
  }
  return dialog_screen(services, "list", Screen::Kind::pop_up, std::move(dialog));
}

}  // namespace crokinole
