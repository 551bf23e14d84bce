#include "src/screens/screens.hpp"

namespace crokinole {

ScreenPtr paste_screen(const Services& services, Setter<std::string> use) {
  const auto describe = [&go = services.go, use = std::move(use), text = std::string()]() mutable {
    constexpr std::size_t kMostBytes = 8000;
    const auto open = [&go, &use, &text] {
      if (text.empty()) return;
      go.pop();
      use(text);
    };
    Dialog dialog{.title = tr("Paste"),
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Open"), enabled_if(!text.empty(), Look::primary), open)}};
    dialog.body.add(text_field(msg("Code or link"), text, kMostBytes).on_enter(open, true));
    dialog.body.aside(tr("Paste or type a link or a code here."));
    return dialog;
  };
  return dialog_screen(services, "paste", Screen::Kind::pop_up, describe);
}

}  // namespace crokinole
